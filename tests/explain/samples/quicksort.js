// search=sort board=null
function sort(a, lo, hi) {
  if (lo >= hi) return;
  let p = lo;
  for (let i = lo; i < hi; i++) {
    if (a[i] < a[hi]) {
      [a[i], a[p]] = [a[p], a[i]];
      p++;
    }
  }
  [a[p], a[hi]] = [a[hi], a[p]];
  sort(a, lo, p - 1);
  sort(a, p + 1, hi);
}
const a = [5, 2, 8, 1, 9, 3, 7, 4];
sort(a, 0, 7);
console.log(a);
