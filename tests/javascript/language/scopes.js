//# each pass of a loop has its own bindings
const fns = [];
for (let i = 0, first = () => i; i < 3; i++) { fns.push(() => i++, first); if (i === 1) continue; }
for (var v = 0; v < 2; v++) fns.push(() => v);
for (const [a, b = a] of [[1], [2, 3]]) fns.push(() => a + b);
for (const key in { p: 1, q: 2 }) fns.push(() => key);
for (let n = 0; n < 2; n++) { let fresh; fresh ??= n; fns.push(() => fresh); }
console.log(fns.map((f) => f()), fns.map((f) => f()));
//# hoisting
console.log(early, typeof later, later(), typeof missing);
var early = 1;
function later() { return inner(); function inner() { return typeof late; } var late = 1; }
function twice() { return 1; }
function twice() { return 2; }
function shadow(a) { var a; var b = a; { let a = 5; b += a; } return b; }
function replaced() { return "old"; }
console.log(twice(), shadow(1), replaced());
replaced = () => "new";
{ function local() { return 3; } console.log(replaced(), local()); }
//# the temporal dead zone
const attempt = (f) => { try { console.log(f()); } catch (e) { console.log(e.name, e.message); } };
function peek() { return late; }
attempt(peek);
attempt(() => { x = 1; let x; });
attempt(() => { const self = self + 1; });
attempt(() => typeof late);
attempt((a = b, b = 1) => a);
attempt((a = () => b, b = 1) => a());
attempt(() => soon(1));
attempt(() => new Later());
attempt(() => { for (const z of [z]); });
attempt(() => { switch (1) { case 0: let s = 1; case 1: return s; } });
attempt(() => { for (let i = 0; i < 2; i++) { if (i) return w; let w = 1; } });
let late = 4;
const soon = (n) => n;
class Later {}
attempt(peek);
attempt(() => { const c = 1; c++; });
attempt(() => { soon = 1; });
attempt(() => { const c = 1; c ||= 2; return c; });
//# undeclared globals
function count() { total = (typeof total === "undefined" ? 0 : total) + 1; name = "n"; }
count(); count();
[left, right] = [1, 2];
for (key in { a: 1 });
console.log(total, name, left, right, key);
try { (function () { "use strict"; fresh = 1; })(); } catch (e) { console.log(e.message); }
try { other += 1; } catch (e) { console.log(e.message); }
nowhere();
//# sloppy and strict
const word = "abc";
word[0] = "x";
const frozen = Object.freeze({ a: [1], b: Object.freeze([2]) });
frozen.a = 2; frozen.b[0] = 3;
function strict(...rest) { return (() => { "use strict"; frozen.a = rest; })(); }
function who() { return typeof this; }
function nobody() { "use strict"; return typeof this; }
console.log(word, frozen, who(), nobody(), this === module.exports, exports === module.exports);
strict();
//# function values
const fact = function go(n) { return n ? n * go(n - 1) : 1; };
const named = { m() {}, a: () => {}, f: function () {} };
function sum() { let t = 0; for (const n of arguments) t += n; return t + (() => arguments.length)(); }
function memo(f) { const seen = {}; return function () { return (seen[arguments[0]] ??= f.apply(this, arguments)); }; }
const fib = memo((n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)));
function tally() { return ++tally.count; }
tally.count = 0; tally(); tally();
function add(a, b, c = 0) { return this.base + a + b + c; }
const bound = add.bind({ base: 10 }, 1);
console.log(fact(5), fact.name, named, sum(1, 2, 3), fib(12), tally, add.length);
console.log(bound(2), bound.name, bound.length, add.call({ base: 1 }, 2, 3), [1].map(bound));
//# parameters
function f(a, b = a + g(), { c, d: [e = g()] = [] } = {}, ...rest) { return [a, b, c, e, rest]; }
function g() { return 7; }
const h = (x, get = () => x) => { x++; return get(); };
console.log(f(1), f(1, null, { c: 3, d: [4] }, 5, 6), f(...[1, 2], ...[{}]), h(1));
const { p = g(), ["q" + g()]: q, ...others } = { q7: 1, r: 2 };
const [, second, , ...tail] = "abcde";
const target = {};
[target.a, target[g()] = g()] = [1];
console.log(p, q, others, second, tail, target);
//# names that the compiler might use
const $e = 1, $b = 2, $t4 = 3, $input = 4, $up = 5, toString = 6, größe = 7, x$1_ = 8;
function Object_($d, $p, constructor) { const Array = [$d]; return Array.map((Map) => Map + $p + $up + constructor); }
console.log($e, $b, $t4, $input, toString, größe, x$1_, Object_(1, 2, 3), { $e, größe });

//# a function expression cannot change its own name
console.log((function f() { f = 1; return typeof f; })());
(function g() { "use strict"; g = 1; })();

//# arguments in a default value, and declared again with var
function first(a, b = arguments.length) { return b; }
function second() { var arguments; return arguments[0]; }
console.log(first(7), second(8));
