//# neighbours from a generator, in a recursion
function* around(i) { yield i - 1; yield i + 1; }
const row = [1, 1, 1, 0];
function wipe(i) {
  if (row[i] !== 1) return 0;
  row[i] = 2;
  let n = 1;
  for (const j of around(i)) n += wipe(j);
  return n;
}
console.log(wipe(1));

//# a search that yields its working state, taken in every way
const path = [];
function* solve(left) {
  if (left.length === 0) yield path;
  for (const x of left) {
    path.push(x);
    yield* solve(left.filter((y) => y !== x));
    path.pop();
  }
}
console.log([...solve([1, 2])], Array.from(solve([1, 2, 3]), (p, i) => i + p.join("")));
console.log(new Map(solve([1, 2])), Object.fromEntries(solve(["a", "b"])), new Set(solve([1])));
const [[a, b], , [c] = [], ...none] = solve([4, 5]);
console.log(a, b, c, none, Math.max(...solve([1, 2]).map((p) => p[0])), solve([7]).next(), path);
let first;
console.log(([first] = solve([8])).next(), first);

//# values are sent in, thrown in and returned
function* echo(name) {
  try {
    const got = [yield 1, (yield 2) + (yield 3)];
    console.log(name, got);
  } catch (e) {
    console.log(name, "caught", e, yield "again");
  } finally {
    console.log(name, "finally", yield "last");
  }
  return "end";
}
for (const ways of ["nnnnnn", "ntnnn", "nrnn", "nrrn", "nrtn", "tn", "rn", "nnttt"]) {
  const g = echo(ways);
  for (const [i, way] of [...ways].entries()) {
    try { console.log(g[{ n: "next", t: "throw", r: "return" }[way]](i)); } catch (e) { console.log("threw", e); }
  }
}

//# yield* passes everything on
function* inner() { try { return yield "in"; } catch (e) { yield "caught " + e; } finally { yield "tidy"; } }
const bare = { [Symbol.iterator]: () => ({ next: (v) => ({ value: v, extra: 1 }), return() { console.log("closed"); return {}; } }) };
function* outer(source) { try { console.log("got", yield* source); } finally { console.log("outer"); } }
for (const make of [inner, () => [1, 2], () => "ab", () => new Set([1, 2]), () => bare, () => 5]) {
  for (const way of ["next", "throw", "return"]) {
    const g = outer(make());
    try { console.log(g.next(0), g[way](1), g.next(2), g.next(3)); } catch (e) { console.log(e.name ?? e); }
  }
}

//# every way out of a loop closes its generator
function* noisy(name) { try { yield 1; yield 2; } finally { console.log("closing", name); if (name === "bad") throw "late"; } }
function* quiet(source) { for (const x of source) yield x; }
function fail() { throw "early"; }
for (const name of ["good", "bad"]) {
  for (const leave of [
    (g) => { for (const x of g) break; },
    (g) => { for (const x of g) return x; },
    (g) => { for (const x of g) try { return x; } catch { console.log("not here"); } },
    (g) => { for (const x of g) fail(); },
    (g) => { out: for (const y of [1]) for (const x of g) continue out; },
    (g) => { const [x] = g; },
    (g) => { const [[x]] = g; },
    (g) => g.map(fail).next(),
    (g) => g.find((x) => x),
  ]) {
    for (const g of [quiet(noisy(name)), quiet(quiet([1, 2]))]) {
      try { leave(g); } catch (e) { console.log(e.name ?? e); }
      console.log(g.next());
    }
  }
}

//# an error finishes the generators that it passes through
function* deep(n) { if (n === 0) null.x; yield* deep(n - 1); }
const g = deep(2);
try { [...g]; } catch (e) { console.log(e.name, g.next()); }
function* self() { yield me.next(); }
const me = self();
try { me.next(); } catch (e) { console.log(e.message, me.next()); }
const h = deep(1);
try { new Uint8Array(h); } catch (e) { console.log(e.name, h.next()); }
function* tidy() { try { yield 1; } finally { console.log("tidied"); } }
tidy().forEach(() => deep(1).next());

//# iterator helpers
function* naturals(name) { try { for (let i = 0; ; i++) yield i; } finally { console.log("closed", name); } }
const some = naturals(1).drop(1).filter((n) => n % 2).map((n, i) => n * 10 + i).take(3);
console.log(some, some.next(), [...some], some.next());
console.log(naturals(2).take(3).flatMap((n) => naturals("inner").take(n)).toArray());
console.log(naturals(3).take(4).reduce((a, b, i) => a + b * i), naturals(4).take(0).reduce((a) => a, "none"));
console.log(naturals(5).some((n) => n > 2), naturals(6).every((n) => n < 2), naturals(7).map(String).find((s) => s > 1));
for (const x of naturals(8).flatMap((n) => naturals("flat"))) break;
console.log(naturals(9).map(Number).return(), [5, 6].values().flatMap((n) => [n, n]).drop(1.5).toArray());
console.log([...Iterator.concat([1], naturals(10).take(1))], Iterator.from(naturals(11)).next());
for (const bad of [(g) => g.take(-1), (g) => g.map(1), (g) => g.flatMap((n) => "ab").next(), (g) => g.take(0).reduce((a) => a)]) {
  try { bad(naturals("bad")); } catch (e) { console.log(e.name); }
}

//# generators as methods and values
class Tree {
  #kids;
  constructor(value, ...kids) { this.value = value; this.#kids = kids; }
  *#below() { for (const kid of this.#kids) yield* kid; }
  *[Symbol.iterator]() { yield this.value; yield* this.#below(); }
  *entries() { let i = 0; for (const v of this) yield [i++, v]; }
  static *of() { yield* arguments; }
}
class Twice extends Tree { *entries() { yield* super.entries(); yield* super.entries(); } }
const tree = new Twice(1, new Tree(2, new Tree(3)), new Tree(4));
for (const [i, v] of tree.entries()) console.log(i, v);
const holder = { *all(n = 2, { by } = { by: 1 }) { while (n > 0) yield () => (n -= by); } };
for (const lower of holder.all.call(null)) console.log(lower());
const named = function* again(n) { if (n) yield* again(n - 1); yield n; };
const g = named.bind(null, 2)();
g.note = "kept";
const next = g.next.bind(g);
console.log(next(), next(), g, holder, [function* () {}], String(g), holder.all.constructor.name, g instanceof Iterator);
console.log([...Tree.of(1, 2)], [1, 2].map(named).map((one) => [...one]), g[Symbol.iterator]() === g);
try { new named(); } catch (e) { console.log(e.name); }
try { holder.all(1, null); } catch (e) { console.log(e.name); }

//# a chain of delegation deeper than the native stack is allowed to get
function* down(n) { if (n === 0) { yield "a"; yield "b"; } else yield* down(n - 1); }
function* over(n) { if (n === 0) yield* [1, 2]; else for (const x of over(n - 1)) yield x; }
const [x] = over(300);
console.log([...down(600)], x);

//# a generator under a native helper cannot be copied
function* three() { yield 1; yield 2; yield 3; }
for (const x of three().take("2")) console.log(x);
