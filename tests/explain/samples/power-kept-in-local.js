// search=power board=null finding=result-ignored
function power(base, n) {
  if (n === 0) return 1;
  const result = base * power(base, n - 1);
}
console.log(power(2, 3));
