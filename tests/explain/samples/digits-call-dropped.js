// search=digitSum board=null finding=result-ignored
function digitSum(n) {
  if (n < 10) return n;
  digitSum(Math.floor(n / 10));
  return n % 10;
}
console.log(digitSum(472));
