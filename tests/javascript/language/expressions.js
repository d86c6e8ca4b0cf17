//# order of evaluation
let x = 1;
const log = [];
const t = (v) => (log.push(v), x++, v);
const a = [0, 0, 0];
console.log(x + t(1) + x, [x, t(2), x], { [x]: t(3), y: x }, `${x}${t(4)}${x}`, (x, t(5), x));
x += t(6);
a[x % 3] = t(7);
a[t(0)] += t(8);
a[t(1)]++;
const list = [1];
const grow = () => list.push(0);
console.log([...list, grow(), ...list], { ...list, n: grow() }, `${list}${grow()}`, Math.max(...list, grow()));
console.log(x, a, log, -t(1), !t(0), typeof t(1), void t(1), t(2) ** t(3), t(1) in [0, 1], delete a[t(2)]);
function local(n) { return n + (n = t(5)) + n++ + t(n) + n; }
console.log(local(1));
//# short circuits
const t = (v) => (console.log("t", v), v);
console.log(t(0) && t(1), t(0) || t(2), t(null) ?? t(3), t(0) ?? t(4), t(1) ? t(5) : t(6));
const o = { a: 0, b: 1, c: null };
o.a ||= t(7); o.b ||= t(8); o.b &&= t(9); o.c ??= t(10); o.c ??= t(11);
console.log(o);
//# optional chains
const t = (v) => (console.log("t", v), v);
const o = { n: 1, next: null, get() { return this; }, list: [1] };
const none = undefined;
console.log(o?.get().n, none?.get().n.m, o.next?.get(t(1)), o.nothing?.(t(2)), o.get?.().n, t?.(3));
console.log(t(null)?.a.b[t(4)], o.list?.includes(t(1)), none?.map((v) => v), o.list?.map((v) => v + 1));
console.log(none?.a.b, (none?.a)?.b, delete none?.a, o.next?.list.push(t(5)).x, (o?.get)().n);
(none?.a).b;
//# errors name what the source wrote
const attempt = (f) => { try { f(); } catch (e) { console.log(e.name, e.message); } };
const o = { list: [] }, n = 3;
attempt(() => o.solve(console.log("first")));
attempt(() => n());
attempt(() => o.list.trim());
attempt(() => new n());
attempt(() => new attempt());
attempt(() => { for (const v of n); });
attempt(() => [...n].length);
attempt(() => o.grid[0]);
attempt(() => o.grid.push(attempt(() => console.log("never"))));
attempt(() => [].reduce((a, b) => a));
//# literals
const tag = (strings, ...values) => strings.raw.join("|") + values;
const id = (v) => v;
const __proto__ = 1;
console.log(tag`a${id(1)}\n${2}`, 2n ** 70n + id(1n), 0x10, 1_000, /a/g.test(id("a")), 1..toFixed(id(1)));
console.log(Object.keys({ __proto__ }), { __proto__: { up: 1 } }.up, [, 1, , ].length, { 1: 1, "a-b": 2 });
console.log(typeof(id), id/* a comment */(1), [id(1), // another
  id(2)], (function () { return 1; })(), (() => ({}))(), new (class { v = 1; })().v);
//# accessors
const o = { _v: 1, get v() { return this._v; }, set v(n) { this._v = n * 2; }, get ["w" + 1]() { return 5; } };
const plain = { v: 3 };
o.v = 2; o.v++; o.v += 1; plain.v = 4;
const { v } = o;
console.log(o.v, plain.v, v, o.w1, o, { ...o }, JSON.stringify(o), Object.create(o).v);
try { null.v; } catch (e) { console.log(e.name, o["v".trim()]); }

//# copying a function's properties does not copy the function
const logged = (f) => Object.assign((n) => (console.log("wrapper"), f(n)), f);
const twice = (n) => n * 2;
console.log(logged(twice)(2), { ...twice }, Reflect.ownKeys(twice));

//# a function's text is the reader's own
function half(n) { return n / 2; }
class Pair { swap(a, b) { return [b, a]; } }
console.log(`${half}`, String(Pair), Pair.prototype.swap.toString());

//# a computed key is a string before its value is worked out
const at = [0, 0];
function move() { return ++at[0]; }
console.log({ [at]: move() });

//# a bound function constructs
function Point(x, y) { this.at = [x, y]; }
const Column = Point.bind(null, 5);
console.log(new Column(1), new Column(2) instanceof Column);

//# a tagged template passes the same strings each time
const seen = new Set();
const tag = (strings, ...values) => (seen.add(strings), strings.raw.join(values[0]));
function use(n) { return tag`a\n${n}b`; }
for (let i = 0; i < 4; i++) console.log(use(i), seen.size);

//# expressions over several lines keep their this, their ?. and their order
const box = { n: 1, add(k) { this.n += k; return this; } };
console.log(box
  .add(
    box.n++)
  .add(2)
  .missing
  ?.deep
  .deeper(),
  typeof
    nothing, delete
    box.n, box);
