// search=down board=null finding=endless solutions=any
function down(n) {
  if (n === 0) return 0;
  return n + down(n - 2);
}
console.log(down(7));
