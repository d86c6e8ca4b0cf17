//# inheritance
class Shape {
  static made = 0;
  static { this.first = Shape.name; }
  sides = this.count();
  describe = () => `${this.name} ${this.sides}`;
  constructor(name = "shape") { this.name = name; Shape.made++; }
  count() { return 0; }
  get label() { return this.name; }
  static create(...args) { return new this(...args); }
  toString() { return `<${this.name}>`; }
}
class Square extends Shape {
  size = 2;
  constructor() { const early = () => super("square"); early(); this.after = this.size; }
  count() { return super.count() + 4; }
  get label() { return super.label.toUpperCase(); }
  static create() { return [super.create()]; }
}
class Tile extends Square {}
const [tile] = Tile.create();
console.log(tile, tile.describe(), tile.label, `${tile}`, tile instanceof Shape, Shape.made, Tile.first);
console.log(Shape, Tile, tile.constructor === Tile, Object.keys(Shape.prototype), Reflect.construct(Tile, []).size);
//# private members
class Counter {
  #count = 0;
  #items = [];
  static #all = 0;
  static #bump() { return ++Counter.#all; }
  #double() { return this.#count * 2; }
  get #next() { return this.#count + 1; }
  set #next(v) { this.#count = v; }
  start = this.#double();
  constructor() { Counter.#bump(); Object.freeze(this); }
  add() { this.#next = this.#next; this.#count += this.#double(); [this.#items[0]] = [this.#count++]; return this; }
  same(other) { return #count in other && other.#count === this.#count; }
  get value() { return [this.#count, this.#items, Counter.#all]; }
}
class Sub extends Counter { #count = "own"; mine() { return this.#count; } }
const c = new Counter().add().add();
console.log(c.value, c, { ...c }, JSON.stringify(c), c.same(c), c.same({}), new Sub().add().mine());
Counter.prototype.add.call({});
//# built-in parents
class Stuck extends Error { constructor(at) { super(`stuck at ${at}`); this.name = "Stuck"; this.at = at; } }
class Stack extends Array { top() { return this.at(-1); } }
class Tally extends Map { bump(k) { return this.set(k, (this.get(k) ?? 0) + 1); } }
const stack = new Stack(), tally = new Tally();
stack.push(1, 2); tally.bump("a").bump("a");
try { throw new Stuck(3); } catch (e) { console.log(e instanceof Stuck, e instanceof Error, e.message, e.at, String(e)); }
console.log(stack.top(), stack.map((v) => v * 2), tally, stack.length);
//# prototypes change as the program runs
function Node() {}
const node = new Node();
for (let i = 0; i < 6; i++) {
  console.log(node.a, node.b?.(), Object.keys(Node.prototype));
  if (i % 3 === 2) delete Node.prototype.a;
  else Node.prototype.a = i;
  Node.prototype.b = () => i;
  if (i === 4) Object.freeze(Node.prototype);
}
//# constructors
const attempt = (f) => { try { console.log(f()); } catch (e) { console.log(e.name, e.message); } };
function Point(x) { this.x = x; }
Point.prototype.twice = function () { return this.x * 2; };
function Other() { return { other: true }; }
class Late extends Point { constructor() { this.x = 1; } }
class Never extends Point { constructor() {} }
class Twice extends Point { constructor() { super(1); super(2); } }
class Swapped { constructor() { return [1]; } }
const mixin = (Base) => class extends Base { more() { return this.twice() + 1; } };
const key = "computed";
const Named = class Inner { [key]() { return Inner.name; } };
attempt(() => [new Point(2).twice(), new Other(), new Swapped(), new (mixin(Point))(3).more(), new Named()[key]()]);
attempt(() => new Late()); attempt(() => new Never()); attempt(() => new Twice()); attempt(() => Swapped());
attempt(() => { class A extends 3 {} });

//# each evaluation of a class has its own private names
const mixin = (Base) => class extends Base { #x = 1; static has(o) { return #x in o; } };
const [A, B] = [mixin(Object), mixin(Object)];
const Twice = mixin(A);
console.log(A.has(new A()), A.has(new B()), A.has(new Twice()), Twice.has(new Twice()));

//# a private method cannot be written to
class Locked { #m() {} spoil() { this.#m = 1; } }
console.log("before");
new Locked().spoil();
