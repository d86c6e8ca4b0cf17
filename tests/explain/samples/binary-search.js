// search=search board=null solutions=any
function search(a, x, lo, hi) {
  if (lo > hi) return -1;
  const mid = (lo + hi) >> 1;
  if (a[mid] === x) return mid;
  if (a[mid] < x) return search(a, x, mid + 1, hi);
  else return search(a, x, lo, mid - 1);
}
console.log(search([1, 3, 5, 7, 9, 11], 1, 0, 5), search([1, 3, 5, 7, 9, 11], 0, 0, 5) );
