// search=permute board=null
function swap(a, i, j) {
  const t = a[i];
  a[i] = a[j];
  a[j] = t;
}
function permute(a, l, result) {
  if (l == a.length - 1) {
    /*s*/ result.push(a.join(""));
  } else {
    for (var i = l; i < a.length; i++) {
      /*m*/ swap(a, l, i);
      permute(a, l + 1, result);
      swap(a, l, i);
    }
  }
}
var result = [];
permute("ABCD".split(""), 0, result);
console.log(result);
