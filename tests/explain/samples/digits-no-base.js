// search=digitSum board=null finding=endless
function digitSum(n) {
  const last = n % 10;
  return last + digitSum(Math.floor(n / 10));
}
console.log(digitSum(472));
