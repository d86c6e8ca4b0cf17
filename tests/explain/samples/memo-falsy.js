// search=can board=null finding=repeated-work solutions=any
const can = (target, nums, memo = {}) => {
  if (memo[target]) return memo[target];
  if (target === 0) return true;
  if (target < 0) return false;
  for (const n of nums) {
    if (can(target - n, nums, memo)) {
      memo[target] = true;
      return true;
    }
  }
  memo[target] = false;
  return false;
};
console.log(can(75, [7, 14]));
