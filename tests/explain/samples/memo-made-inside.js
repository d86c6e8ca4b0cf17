// search=ways board=null finding=repeated-work solutions=any
function ways(left) {
  const memo = new Map();
  if (left <= 1) return 1;
  if (memo.has(left)) return memo.get(left);
  const total = ways(left - 1) + ways(left - 2);
  memo.set(left, total);
  return total;
}
console.log(ways(14));
