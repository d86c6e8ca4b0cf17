//# values
class Box { v = 1; }
console.log("a", ["a", "it's", `"it's"`, "a\nb\\"], -0, [-0, 1n, null, undefined, Symbol("s")], {}, [], new Box(), new Set(), new Map());
console.log({ a: { b: { c: { d: 1 }, e: [], f: [1], g: new Box() } } }, [[[[1]]]], [[1, [2, [3]]]], { "a b": 1, $c: 2, [Symbol("k")]: 3 });
console.log(new Map([[{ a: 1 }, new Set([1])]]), new Float64Array(3), [, , 1, ,], new Array(5), () => {}, Math.max, /a/g, new Date(0), new String("s"));
console.log();
//# long values
const numbers = (n, f = (i) => i) => Array.from({ length: n }, (_, i) => f(i));
for (const n of [6, 7, 16, 17, 26, 64, 101, 150]) console.log(numbers(n), numbers(n, (i) => (i * 7919) % 1000 - 99), numbers(n, (i) => "ab".repeat(i % 4)));
for (const n of [3, 5, 8, 9]) console.log(numbers(n, (y) => numbers(n, (x) => x * y)), numbers(n, () => numbers(n, () => ".")), numbers(n, (x) => ({ x, y: x })));
console.log({ text: "word ".repeat(20), lines: "a line of some length\n".repeat(5), set: new Set(numbers(30)), map: new Map(numbers(9, (i) => [i, [i]])) });
console.log(numbers(9, (i) => [i, i]), numbers(30, () => "♛"), numbers(12, () => "騎士"), numbers(20, (i) => i % 2 === 0), new Set(numbers(120)));
for (let n = 55; n < 70; n++) console.log({ a: "x".repeat(n), b: 1 });
//# placeholders
console.log("%s of %d is %i or %f%% %j %O %c!", "half", "5", 2.5, "2.5", { a: 1 }, [1], "color: red", "more");
console.log("%s %s", [1, [2]]); console.log("100%", 1); console.log("%%"); console.log("%s", { toString: () => "mine" }, 2n);
//# groups, counts and tables
console.group("outer"); console.log("a\nb"); console.count(); console.count(); console.groupEnd();
console.assert(true); console.assert(false, "why %d", 1); console.warn("careful"); console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null });
console.table([[1, 20], [3, "x", 5]]); console.table([{ a: 1 }, { b: [1, 2, 3, 4] }, 7]); console.table({ r: { a: 1, b: 2 } }, ["b"]);
console.table(new Map([["k", 1]])); console.table(new Set([1])); console.table(3);

//# an iterator is printed without being used up, and cannot be copied
const map = new Map([["a", 1], ["b", 2]]);
const keys = map.keys();
keys.next();
console.log(keys, map.entries(), new Set([1, 2]).values(), new Set().keys(), [1].values());
map.set("c", 3);
console.log(keys, [...keys]);

//# buffers, arguments, nameless classes and custom inspection
console.log(new ArrayBuffer(2), new ArrayBuffer(103));
console.log((function () { return arguments; })(1, "a"));
console.log(new (function () { this.a = 1; })());
class Board { [Symbol.for("nodejs.util.inspect.custom")]() { return "a\nboard"; } }
console.log(new Board(), [new Board()]);
