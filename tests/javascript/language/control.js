//# labels and switch
const id = (v) => v;
outer: for (let i = 0; i < 4; i++) {
  let j = 0;
  inner: do {
    switch (id(i + j)) {
      case id(1): console.log("one");
      case 2: console.log("two"); continue inner;
      default: console.log("other"); break;
      case id(3): continue outer;
      case 4: break outer;
    }
    block: { if (j) break block; console.log(i, j); }
  } while (id(++j) < 3);
}
for (let i = id(0); id(i) < 2; i = id(i + 1)) console.log(i);
//# finally
const id = (v) => (console.log("id", v), v);
function a() { try { return id(1); } finally { id(2); } }
function b() { try { throw id(3); } finally { return id(4); } }
function c() { for (let i = 0; i < 3; i++) { try { try { if (i) break; continue; } finally { id(i); } } finally { id(-i); } } return 5; }
function d() { try { try { return id(6); } finally { throw id(7); } } catch (e) { return e + 1; } finally { id(9); } }
function e() { let v = 1; try { return v; } finally { v = 2; } }
function f() { x: try { return 1; } finally { break x; } return 2; }
function g() { try { try { throw undefined; } catch { id(10); throw null; } finally { try { throw 1; } catch {} } } catch (v) { return v; } }
console.log(a(), b(), c(), d(), e(), f(), g());
try { null.x; } finally { console.log("last"); }
//# exceptions cross calls and built-ins
function dive(n) { if (n === 0) throw new RangeError("bottom"); try { return dive(n - 1); } finally { if (n % 300 === 0) console.log(n); } }
try { dive(600); } catch ({ message }) { console.log(message); }
try { [2, 1].sort(() => dive(300)); } catch (e) { console.log(e instanceof RangeError); }
console.log([3, 1, 2].sort((a, b) => { try { dive(2); } catch { return a - b; } }));
try { [1].forEach((v) => [2].map(() => { throw v; })); } catch (v) { console.log(v); }
//# deep recursion
const depth = (n) => (n ? 1 + depth(n - 1) : 0);
const through = (n) => (n ? [n].map((v) => through(v - 1))[0] + 1 : 0);
console.log(depth(3000), through(700), "a".replace(/a/, () => depth(2000)));
