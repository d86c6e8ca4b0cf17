// search=put board=null finding=missing-unmark solutions=1
let used = 0;
let total = 0;
const N = 4;
function put(pos) {
  if (pos > N) {
    total += 1;
    return;
  }
  for (let v = 1; v <= N; v++) {
    if (used & (1 << v)) continue;
    if (v % pos === 0 || pos % v === 0) {
      used |= 1 << v;
      put(pos + 1);
    }
  }
}
put(1);
console.log(total);
