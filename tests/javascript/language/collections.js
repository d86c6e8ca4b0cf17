//# Sets and Maps change while they are walked
const set = new Set([1, 2, 3]);
for (const v of set) { if (v < 9) set.add(v + 3); set.delete(v + 1); if (v === 4) set.delete(1); console.log(v); }
const map = new Map([["a", 1], ["b", 2], [set, 3]]);
for (const [k, v] of map.entries()) { if (v < 3) { map.delete(k); map.set(k, v + 2); } console.log(v); }
for (const k of map.keys()) { console.log(k); if (k === "a") map.clear(); }
set.forEach((v, same, all) => { all.delete(v); console.log(v, same, all.size); });
new Map([[1, 2]]).forEach(function (v, k) { console.log(k, v, this.n); }, { n: 3 });
//# other loops
const list = [1, 2];
for (const v of list) if (v < 4) list.push(v + 2);
for (const [i, v] of list.entries()) console.log(i, v);
for (const glyph of "a♞😀") console.log(glyph);
for (const v of new Uint8Array([7, 8])) console.log(v);
const o = Object.assign(Object.create({ up: 1 }), { a: 1, b: 2, c: 3 });
for (const k in o) { delete o.b; console.log(k); }
for (const k in null) console.log(k);
const range = { [Symbol.iterator]() { let n = 0; return { next: () => ({ done: n > 2, value: n++ }) }; } };
for (o.a of range) console.log(o.a, [...range]);
for (const v of Object.values(o)) console.log(v);
//# array callbacks
const sparse = [3, , 1, 4];
const odd = (v) => v % 2;
const pick = [odd][0];
console.log(sparse.map(odd), sparse.filter(pick), sparse.some(odd), sparse.every((v) => v), sparse.map(String));
console.log(sparse.find((v) => !v), sparse.findIndex((v) => !v), sparse.findLast(odd), sparse.findLastIndex(odd));
console.log(sparse.reduce((a, v, i) => a + v * i), sparse.reduceRight((a, v) => a + v, ""), sparse.reduce((a) => a, undefined));
console.log(sparse.flatMap((v) => (v > 1 ? [v, [v], , ] : v)), new Int8Array([1, 2]).map((v) => v * 100));
const shrinking = [1, 2, 3, 4];
shrinking.forEach(function visit(v, i, all) { all.pop(); console.log(v, this.n, typeof visit); }, { n: 1 });
console.log({ find: (f) => f(2) }.find((v) => v * 2), Array.from({ length: 2 }, (_, i) => odd(i)));
sparse.map(sparse[0]);
//# copies keep aliases, cycles and odd properties
const row = [0], grid = [row, row], memo = [];
const ring = { next: null }; ring.next = ring;
memo[-1] = "before"; memo["1,2"] = row;
const bytes = new Uint8Array(8), words = new Uint32Array(bytes.buffer, 4), view = new DataView(bytes.buffer);
const bare = Object.create(null), key = "key", pattern = /a/g, day = new Date(0), M = Math;
const sealed = Object.seal({ a: 1 });
const match = "ab".match(/(?<x>b)/), boxed = new Number(1);
for (let i = 1; i < 3; i++) { grid[0][0] = i; words[0] += 257; bare[key] = i; pattern.exec("aaa"); day.setTime(+day + i); sealed.b = i; }
console.log(grid, memo, ring, bytes, view.getUint8(4), bare, pattern.lastIndex, day, M === Math, sealed, match.index, boxed + 1);
//# copies keep redefined properties
const key = Symbol("key"), tagged = [1], sparse = [];
const locked = Object.defineProperty([1, 2], "0", { writable: false });
const renamed = Object.defineProperty(() => {}, "name", { value: "other" });
for (let i = 1; i < 3; i++) locked[0] = tagged[key] = sparse[i * 1e8] = i;
console.log(locked, tagged, renamed, Object.entries(sparse));
//# a WeakMap or a native iterator cannot be copied
const seen = new WeakMap(), key = {};
const iterator = [1, 2, 3].values();
for (const found of "abab".matchAll(/a/g)) { seen.set(key, found.index); console.log(seen.get(key), iterator.next()); }

//# an array that shrinks and grows while entries() walks it
const rest = [1, 2, 3, 4];
let count = 0;
function permute() {
  if (rest.length === 0) count++;
  for (const [i, x] of rest.entries()) {
    rest.splice(i, 1);
    permute();
    rest.splice(i, 0, x);
  }
}
permute();
console.log(count);

//# hidden, read-only, accessor and symbol properties, however they are made
const define = Object["define" + "Property"];
const o = Object.create(Object.getPrototypeOf({}), { size: { value: 5, writable: true } });
const list = define([1, 2], 0, { get: () => o.size++ });
const key = Object.getOwnPropertySymbols(Array.prototype)[0];
const keyed = { [key]: [] };
const f = define(() => 1, "name", { value: "renamed" });
for (let i = 0; i < 3; i++) keyed[key].push(list[0]);
console.log(o.size, Object.keys(o), keyed[key], f.name);

//# a change through an alias of a built-in cannot be copied
const M = Math;
const proto = Object.getPrototypeOf([]);
M.count = 0;
proto.total = 0;
for (let i = 0; i < 9; i++) [M.count, proto.total] = [M.count + 1, [].total + i];
console.log(M.count, [].total);
delete M.count;
delete proto.total;

//# a detached buffer cannot be copied
const old = new ArrayBuffer(4);
const grown = old.transfer(8);
console.log(old.detached, grown.byteLength);

//# a resizable buffer cannot be copied
const buffer = new ArrayBuffer(4, { maxByteLength: 32 });
const bytes = new Uint8Array(buffer);
buffer.resize(8);
console.log(bytes.length);

//# raw JSON cannot be copied
const raw = JSON.rawJSON("12");
console.log(JSON.stringify({ raw }));

//# an object with hidden contents and no class cannot be copied
const segments = new Intl.Segmenter().segment("ab");
console.log(segments.containing(1).segment);

//# an iterator helper is closed by break, and cannot be copied
const doubled = [1, 2, 3].values().map((x) => x * 2);
for (const x of doubled) break;
console.log(doubled.next());

//# every way out of a loop closes its iterator, once
const range = (name) => ({
  [Symbol.iterator]() {
    let i = 0;
    return {
      next: () => ({ value: i++, done: i > 3 }),
      return() {
        console.log("closed", name);
        if (name === "sore") throw new Error("from return");
        return {};
      },
    };
  },
});
function fail() {
  throw new RangeError("from the body");
}
function early() {
  for (const a of range("outer")) for (const b of range("inner")) return a + b;
}
function thrown(name) {
  for (const a of range(name)) fail();
}
for (const x of range("whole")) continue;
for (const x of range("break")) break;
rows: for (const x of range("rows")) for (const y of range("row")) continue rows;
console.log(early());
for (const name of ["throw", "sore"]) {
  try {
    thrown(name);
  } catch (error) {
    console.log(error.message);
  }
}
try {
  for (const x of range("sore")) break;
} catch (error) {
  console.log(error.message);
}
thrown("uncaught");

//# newer globals cannot be copied
const stack = new DisposableStack();
console.log(new Float16Array(1).length, stack.disposed);
