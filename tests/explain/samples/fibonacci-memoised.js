// search=fib board=null
function memoize(fn) {
  const cache = new Map();
  return function (n) {
    if (cache.has(n)) return cache.get(n);
    const value = fn(n);
    cache.set(n, value);
    return value;
  };
}
const fast = memoize(function fib(n) {
  if (n < 2) return n;
  return fast(n - 1) + fast(n - 2);
});
console.log(fast(20));
