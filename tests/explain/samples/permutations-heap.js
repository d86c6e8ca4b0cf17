// search=heap board=null
const seen = [];
function heap(a, n) {
  if (n === 1) {
    /*s*/ seen.push(a.slice());
    return;
  }
  for (let i = 0; i < n; i++) {
    heap(a, n - 1);
    const j = n % 2 ? 0 : i;
    [a[j], a[n - 1]] = [a[n - 1], a[j]];
  }
}
heap([1, 2, 3, 4], 4);
console.log(seen.length);
