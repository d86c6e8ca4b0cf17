/**
 * Writes random programs that always end: loops are counted, and a function calls only those
 * written before it, or itself while `fuel` lasts. Values are small integers, and side effects sit
 * in the middle of expressions, so that a wrong order of evaluation shows in the output.
 */
import { seeded } from "./oracle.ts";

const PRELUDE = `let fuel = 40, sum = 0;
const list = [1, 2, 3], box = { a: 1, b: 2 }, set = new Set([1, 2]), map = new Map(), later = [];
const note = (v) => (sum = (sum * 31 + v) % 9973, v);
class Base { #n = 1; get n() { return note(this.#n); } set n(v) { this.#n = v % 50; } add(v) { return this.#n += v % 5; } }
class Cell extends Base { k = note(2); constructor(v) { super(); this.n = v; } add(v) { return super.add(v) + this.k; } }
let cell = new Cell(1);
`;

export function generate(seed) {
  const random = seeded(seed);
  // A program with no generator is compiled differently, so both kinds are needed.
  const hasGenerators = seed % 2 === 1;
  const pick = (options) => options[random(options.length)];
  let names = 0;
  const fresh = () => `v${names++}`;
  const deeper = (at, more = {}) => ({ ...at, depth: at.depth - 1, ...more });
  const within = (at, ...added) => ({ ...at, variables: [...at.variables, ...added] });
  const inFunction = (at, ...params) =>
    deeper(within(at, ...params), { jumps: [], returns: true, yields: false });

  const unyielding = (at) => expression({ ...at, yields: false });

  function iterator(at) {
    const e = () => expression(deeper(at));
    const [p, q] = [fresh(), fresh()];
    const inner = () => expression(inFunction(at, p, q));
    const fromCall = () => `${pick(at.generators)}(${e()}, ${e()})`;
    if (at.depth <= 0) return fromCall();
    return pick([
      fromCall,
      fromCall,
      fromCall,
      () => "held",
      () => `(held = ${fromCall()})`,
      () => `${iterator(deeper(at))}.${pick(["map", "filter"])}((${p}, ${q}) => ${inner()})`,
      () => `${iterator(deeper(at))}.${pick(["take", "drop"])}(${random(3)})`,
      () => `[1, 2].values().flatMap((${p}, ${q}) => ${iterator(inFunction(at, p, q))})`,
    ])();
  }

  function iterating(at) {
    const e = () => expression(deeper(at));
    const [p, q] = [fresh(), fresh()];
    const inner = () => expression(inFunction(at, p, q));
    const yields = [() => `((yield ${e()}) ?? 1)`, () => `((yield* ${iterator(at)}) ?? 1)`];
    return pick([
      ...(at.yields ? [...yields, ...yields] : []),
      () => `[${e()}, ...${iterator(at)}, ${e()}].at(-2)`,
      () => `(held.${pick(["next", "next", "return", "throw"])}(${e()}).value ?? 2)`,
      () => `Array.from(${iterator(at)}, (${p}, ${q}) => ${inner()}).length`,
      () => `([${pick(at.variables)} = 3, ${pick(["", ", x = 1"])}] = ${iterator(at)}, x)`,
      () => `+${iterator(at)}.${pick(["some", "every"])}((${p}, ${q}) => ${inner()} & 1)`,
      () => `new Uint8Array(${iterator(at)}).length`,
    ])();
  }

  function expression(at) {
    if (at.depth <= 0) return random(3) ? pick(at.variables) : String(random(7));
    if (hasGenerators && random(6) === 0) return iterating(at);
    const e = () => expression(deeper(at));
    const [p, q] = [fresh(), fresh()];
    const inner = () => expression(inFunction(at, p, q));
    const place = () => pick([pick(at.variables), "box.a", "cell.n", `list[${e()} & 1]`]);
    return pick([
      () => `(${e()} ${pick(["+", "-", "^", "&", "&&", "||", "??"])} ${e()})`,
      () => `(${e()} < ${e()} ? ${e()} : ${e()})`,
      () => `(${place()} ${pick(["=", "=", "+=", "^=", "||=", "&&="])} ${e()} % 20)`,
      () => `(${place()}${pick(["++", "--"])})`,
      () => `note(${e()})`,
      () => `${pick(at.functions)}(${e()}, ${e()})`,
      () =>
        `${pick(at.functions)}${pick([".call(null, ", "?.(", ".bind(null)("])}...[${e()}], ${e()})`,
      () => `(${e()}, ${e()})`,
      () => `[${e()}, ...list, ${e()}].at(${e()} % 2)`,
      () => `({ ...box, [${e()} & 1 ? "a" : "c"]: ${e()}, b: ${e()} }).${pick(["a", "b"])}`,
      () => `\`\${${e()}}\${list}\${${e()}}\`.length`,
      () => `((${e()} & 1 ? cell : null)?.add(${e()}) ?? ${e()})`,
      () => `(cell = new Cell(${e()})).n`,
      () => `list.reduce((${p}, ${q}) => ${inner()} % 99${pick(["", `, ${e()}`])})`,
      () => `+list.${pick(["some", "every", "findIndex"])}((${p}, ${q}) => ${inner()} & 1)`,
      () => `[${e()}, 2].${pick(["map", "filter", "flatMap"])}((${p}, ${q}) => ${inner()}).length`,
      () => `Array.from([1, 2], (${p}, ${q}) => ${inner()})[1]`,
      () =>
        `((${p}, ${q} = ${unyielding(deeper(at))}) => ${block(inFunction(at, p, q), `return ${p};`)})(${e()})`,
      () => `(later.pop()?.() ?? ${e()})`,
      () => `Math.max(${e()}, ${e()})`,
    ])();
  }

  function loop(at, head, ...variables) {
    const label = fresh();
    const jumps = [...at.jumps, "break", "continue", `break ${label}`, `continue ${label}`];
    return `${label}: ${head} ${block(deeper(within(at, ...variables), { jumps }))}`;
  }

  function statement(at) {
    const e = () => expression({ ...at, depth: Math.min(at.depth, 2) });
    if (at.depth <= 0) return `note(${expression({ ...at, depth: 1 })});`;
    const b = (...added) => block(deeper(within(at, ...added)));
    const [v, w] = [fresh(), fresh()];
    const exits = [...at.jumps, ...(at.returns ? [`return ${e()}`] : []), `throw ${e()}`];
    const withGenerators = [
      () =>
        loop(
          at,
          `for (let ${v} of ${iterator({ ...at, depth: 1 })}) if (turns-- < 0) break; else`,
          v,
        ),
      () => (at.yields ? `yield ${e()};` : `held = ${pick(at.generators)}(${e()}, 1);`),
    ];
    if (hasGenerators && random(3) === 0) return pick(withGenerators)();
    return pick([
      () => `console.log(${e()}, sum);`,
      () => `${e()};`,
      () => `if (${e()} & 1) ${b()} else ${b()}`,
      () => `if (${e()} % 3 === 0) ${pick(exits)};`,
      () => loop(at, `for (let ${v} = ${e()}, ${w} = 0; note(${w}) < 2; ${w} = note(${w} + 1))`, v),
      () => loop(at, `for (${pick(["let", "var"])} ${v} of [${e()}, ${e()}])`, v),
      () =>
        loop(
          at,
          `for (let [${v}, ${w}] of ${pick(["set.entries()", "map", "list.entries()"])})`,
          v,
          w,
        ),
      () => {
        const [walked, take, put] = pick([
          [`list.${pick(["entries", "keys", "values"])}()`, "list.shift()", "list.unshift(1)"],
          ["list", "list.pop()", "list.push(2)"],
          [pick(["set", "set.entries()"]), `set.delete(${random(3)})`, `set.add(${random(4)})`],
          [pick(["map", "map.keys()"]), pick(["map.clear()", "map.delete(0)"]), "map.set(0, 1)"],
        ]);
        const changing = `if (fuel-- > 0) { ${take}; try ${b()} finally { ${put}; } }`;
        return `for (const ${v} of ${walked}) { console.log(${v}); ${changing} }`;
      },
      () => loop(at, `for (const ${v} in box)`),
      () => `{ let ${v} = 0; ${loop(at, "do")} while (note(++${v}) < 2); }`,
      () =>
        `if (fuel-- > 0) { set.${pick(["add", "delete"])}(${e()} & 3); map.set(${e()} & 1, ${e()}); }`,
      () => `try ${b()} catch (${v}) { ${v} = +${v} || 0; ${b(v)} }`,
      () => `try ${b()} ${pick(["", `catch ${b()}`])} finally ${b()}`,
      () => `switch (${e()} & 3) { case ${e()}: ${b()} default: ${b()} break; case 1: ${b()} }`,
      () => `later.push(() => ${expression(inFunction(at))});`,
      () => `[${pick(at.variables)}, box.b = ${unyielding({ ...at, depth: 1 })}] = [${e()}];`,
    ])();
  }

  function block(at, last = "") {
    const name = fresh();
    const declaration = `${pick(["let", "let", "var"])} ${name} = ${expression({ ...at, depth: 1 })};`;
    const statements = Array.from({ length: 1 + random(2) }, () => statement(within(at, name)));
    return `{\n${[declaration, ...statements, last].join("\n")}\n}`;
  }

  const top = { depth: 3, variables: ["x", "y"], functions: ["note"], jumps: [], returns: false };
  const parts = [pick(["", '"use strict";']), PRELUDE, "let x = 1; var y = 2;"];
  if (hasGenerators) {
    parts.push("function* pair(a, b) { yield a; yield b; }\nlet held = pair(1, 2), turns = 60;");
    top.generators = ["pair"];
    for (const name of ["p", "q"]) {
      top.generators = [...top.generators, name];
      const body = block({ ...inFunction(top, "a", "b"), depth: 3, yields: true }, "yield a;");
      parts.push(`function* ${name}(a, b) { if (fuel-- < 0) return 0; ${body} }`);
    }
  }
  for (const name of ["f", "g", "h"]) {
    top.functions = [...top.functions, name];
    const body = block(inFunction(top, "a", "b"), "return a;");
    const definition = `(a, b) ${name === "g" ? "=> " : ""}{ if (fuel-- < 0) return 0; ${body} }`;
    parts.push(name === "g" ? `const g = ${definition};` : `function ${name}${definition}`);
  }
  for (let i = 0; i < 3; i++)
    parts.push(`try ${block(top)} catch (e) { console.log("threw", e.name ?? e); }`);
  return `${parts.join("\n")}\nconsole.log(x, y, sum, fuel, list, box, set, map, cell.n);`;
}
