// search=perm board=null finding=not-copied
const res = [];
function perm(arr, k) {
  if (k === arr.length) {
    /*s*/ res.push(arr);
    return;
  }
  for (let i = k; i < arr.length; i++) {
    /*m*/ [arr[k], arr[i]] = [arr[i], arr[k]];
    perm(arr, k + 1);
    [arr[k], arr[i]] = [arr[i], arr[k]];
  }
}
perm([1, 2, 3], 0);
console.log(res);
