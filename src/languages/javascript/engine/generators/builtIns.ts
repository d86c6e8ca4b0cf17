/**
 * In a program that has generators, a call of a built-in that iterates becomes a walk. One whose
 * arguments are out of the ordinary is left to the built-in, which knows how to convert or reject them.
 */
import { callNative, codeToCall, codeToConstruct } from "../calls.ts";
import type { Callable } from "../closure.ts";
import { BUDGET, type CompiledFunction } from "../compiled.ts";
import { ITERATOR_HELPERS } from "../host/names.ts";
import { cursor, isBuiltInOpener, openIterator } from "../iteration.ts";
import { Slots } from "../slots.ts";
import { registers } from "../vm.ts";
import { cursorOver, isOwnIterable, steppedCursor } from "./cursors.ts";
import { HELPER } from "./methods.ts";
import { type Kind, RECIPES } from "./recipes.ts";
import { proceed, Walk } from "./walk.ts";

/** The walk that does a call's work, if there is one. */
type Planner = (self: unknown, args: unknown[]) => Walk | undefined;

function helperFor(walk: Walk): object {
  return new Slots(Object.create(HELPER), walk);
}

function planHelper(kind: Kind, self: unknown, args: unknown[]): Walk | undefined {
  const [given, initial] = args;
  const counts = kind === "take" || kind === "drop";
  const fits = counts ? typeof given === "number" && given >= 0 : typeof given === "function";
  if (Object(self) !== self || !(fits || kind === "toArray")) return undefined;
  const walk = new Walk(kind, cursorOver(self as Iterator<unknown>));
  if (counts) walk.limit = Math.trunc(given as number);
  else if (kind !== "toArray") walk.callback = given;
  if (kind === "reduce" && args.length > 1) walk.result = initial;
  return walk;
}

function planCollecting(kind: Kind, source: unknown): Walk | undefined {
  return isOwnIterable(source) ? new Walk(kind, steppedCursor(source, "The argument")) : undefined;
}

const planFrom: Planner = (self, [source, callback, receiver]) => {
  const fits = self === Array && (callback === undefined || typeof callback === "function");
  const walk = fits ? planCollecting("toArray", source) : undefined;
  return walk && Object.assign(walk, { callback, self: receiver });
};

const planConcat: Planner = (_, sources) => {
  const fits = sources.every((one) => Object(one) === one && Symbol.iterator in (one as object));
  return fits ? new Walk("flatMap", cursor(sources, "")) : undefined;
};

function walking(plan: Planner, otherwise: CompiledFunction): CompiledFunction {
  return (callee, self, depth, budget, ...args) => {
    const walk = plan(self, args);
    if (!walk) return otherwise(callee, self, depth, budget, ...args);
    if (!RECIPES[walk.kind].lazy) return proceed(walk, depth, budget);
    registers[BUDGET] = budget;
    return helperFor(walk);
  };
}

const PLANNERS: [builtIn: unknown, plan: Planner][] = [
  ...ITERATOR_HELPERS.map((kind): [unknown, Planner] => [
    Reflect.get(Iterator.prototype, kind),
    (self, args) => planHelper(kind as Kind, self, args),
  ]),
  [Array.from, planFrom],
  [Object.fromEntries, (_, [source]) => planCollecting("fromEntries", source)],
  [Reflect.get(Iterator, "concat"), planConcat],
];

const CALLS = new Map(
  PLANNERS.filter(([builtIn]) => builtIn).map(([builtIn, plan]) => [
    builtIn,
    walking(plan, callNative),
  ]),
);

const CONSTRUCTIONS = new Map<unknown, CompiledFunction>(
  [Set, Map].map((type) => {
    const plan: Planner = (target, [source]) =>
      target === type ? planCollecting(type.name as Kind, source) : undefined;
    return [type, walking(plan, codeToConstruct(type))];
  }),
);

export function codeToCallOrWalk(value: unknown, text: string): CompiledFunction {
  const code = codeToCall(value, text);
  return code === callNative ? (CALLS.get(value) ?? code) : code;
}

export function codeToConstructOrWalk(value: unknown): CompiledFunction {
  return CONSTRUCTIONS.get(value) ?? codeToConstruct(value);
}

/** Calls `keys`, `values` or `entries` for a helper. A native iterator could not be copied. */
export function openForHelper(
  source: Record<string, Callable>,
  method: "keys" | "values" | "entries",
  text: string,
): unknown {
  if (!isBuiltInOpener(source[method])) return openIterator(source, method, text);
  return helperFor(new Walk("map", cursor(source, text, method)));
}
