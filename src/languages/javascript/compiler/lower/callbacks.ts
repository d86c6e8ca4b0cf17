/**
 * A native `forEach` cannot be paused in the middle, so a call of such a method is written out as a
 * loop in its caller. A callback given there and then is called directly, with no function value.
 * If the object turns out not to be an ordinary array, its own method is called after all.
 */
import type { AnyNode, CallExpression } from "acorn";
import type { Body } from "./body.ts";
import { anyFunction, type Callee, invoke } from "./invoke.ts";
import { hold, mention } from "./operands.ts";
import type { CallbackMethod } from "./pauses.ts";
import { closureScope } from "./variables.ts";

interface Names {
  result: string;
  item: string;
  index: string;
  /** What the callback returned. */
  answer: string;
}

interface Recipe {
  start: (length: string) => string;
  each: (names: Names) => string;
  /** The test that ends the loop early. `each` then runs only when it holds. */
  until?: (answer: string) => string;
  backwards?: boolean;
  /** The method visits the holes of a sparse array too. */
  holes?: boolean;
}

const find: Recipe = {
  start: () => "undefined",
  until: (answer) => answer,
  each: ({ result, item }) => `${result}=${item};`,
  holes: true,
};
const findIndex: Recipe = {
  start: () => "-1",
  until: (answer) => answer,
  each: ({ result, index }) => `${result}=${index};`,
  holes: true,
};
const reduce: Recipe = {
  start: () => "$UNSET",
  each: ({ result, answer }) => `${result}=${answer};`,
};

const RECIPES: Record<CallbackMethod, Recipe> = {
  forEach: { start: () => "undefined", each: () => "" },
  map: {
    start: (length) => `new Array(${length})`,
    each: ({ result, index, answer }) => `${result}[${index}]=${answer};`,
  },
  flatMap: {
    start: () => "[]",
    each: ({ result, answer }) =>
      `if(Array.isArray(${answer}))${answer}.forEach(function(v){this.push(v)},${result});else ${result}.push(${answer});`,
  },
  filter: {
    start: () => "[]",
    each: ({ result, item, answer }) => `if(${answer})${result}.push(${item});`,
  },
  some: {
    start: () => "false",
    until: (answer) => answer,
    each: ({ result }) => `${result}=true;`,
  },
  every: {
    start: () => "true",
    until: (answer) => `!${answer}`,
    each: ({ result }) => `${result}=false;`,
  },
  find,
  findIndex,
  findLast: { ...find, backwards: true },
  findLastIndex: { ...findIndex, backwards: true },
  reduce,
  reduceRight: { ...reduce, backwards: true },
};

interface Loop {
  node: CallExpression;
  method: CallbackMethod;
  list: string;
  callback: Callee;
  /** The second argument: the callback's `this`, or the first total of a reduction. */
  extra: string | undefined;
  result: string;
}

function overArray(body: Body, { node, method, list, callback, extra, result }: Loop): void {
  const { start, each, until, backwards, holes } = RECIPES[method];
  const reduces = method.startsWith("reduce");
  const length = body.keep(`${list}.length`);
  const index = body.keep(backwards ? length : "-1");
  body.emit(`${result}=${(reduces && extra) || start(length)};`);
  body.labelled("loop", (exit) => {
    body.breakIf(backwards ? `--${index}<0` : `++${index}>=${length}`, exit);
    body.labelled("block", (next) => {
      if (!holes) body.breakIf(`!(${index} in ${list})`, next);
      const item = body.keep(`${list}[${index}]`);
      if (reduces && !extra) body.breakIf(`${result}===$UNSET&&(${result}=${item},true)`, next);
      const args = [...(reduces ? [result] : []), item, index, list];
      const answer = invoke(body, node, callback, (!reduces && extra) || "undefined", args);
      if (until) body.breakIf(`!(${until(answer)})`, next);
      body.emit(each({ result, item, index, answer }));
      if (until) body.breakTo(exit);
    });
  });
  // With nothing to start from, the native method throws the right error.
  if (reduces && !extra) body.emit(`if(${result}===$UNSET)[].reduce(Object);`);
}

function overCollection(body: Body, { node, list, callback, extra, result }: Loop): void {
  const cursor = body.keep(`${body.use("cursor")}(${list},"","entries")`);
  body.emit(`${result}=undefined;`);
  body.labelled("loop", (exit) => {
    body.breakIf(`!${cursor}.step()`, exit);
    const args = [`${cursor}.value[1]`, `${cursor}.value[0]`, list];
    invoke(body, node, callback, extra ?? "undefined", args);
  });
}

/** Gives the callback, code for it as a value, and a test that it can be called. */
function callbackOf(body: Body, node: AnyNode): { callback: Callee; value: string; test: string } {
  const { routineOf, bindingOf, nameBlockOf, early } = body.unit;
  const routine = routineOf.get(node) ?? bindingOf.get(node)?.routine;
  if (routine && !nameBlockOf.has(node) && !early.has(node)) {
    const callback = { code: routine.id, scope: closureScope(body, routine) };
    return { callback, value: body.expression(node), test: "true" };
  }
  const value = body.keep(body.expression(node));
  const callback = anyFunction(body, value, mention(body, node));
  return { callback, value, test: `typeof ${value}==="function"` };
}

/** `value` holds the method that was found on `list`, and `callee` calls it. */
export function callbackLoop(
  body: Body,
  node: CallExpression,
  found: { method: CallbackMethod; list: string; value: string; callee: Callee },
): string {
  const { method, value, callee } = found;
  const list = body.keep(found.list);
  const given = callbackOf(body, node.arguments[0]);
  const extra = node.arguments[1] && hold(body, node.arguments[1]);
  const result = body.temporary();
  const loop = { node, method, list, callback: given.callback, extra, result };

  const asItIs = (): void => {
    const args = extra ? [given.value, extra] : [given.value];
    body.emit(`${result}=${invoke(body, node, callee, list, args)};`);
  };
  const isCollection = `${given.test}&&(${value}===Map.prototype.forEach||${value}===Set.prototype.forEach)`;
  body.when(
    `${given.test}&&${value}===Array.prototype.${method}&&${list}.constructor===Array`,
    () => overArray(body, loop),
    method === "forEach"
      ? () => body.when(isCollection, () => overCollection(body, loop), asItIs)
      : asItIs,
  );
  return result;
}
