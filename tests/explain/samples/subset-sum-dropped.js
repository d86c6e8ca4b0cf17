// search=has board=null finding=result-ignored
function has(nums, target, start) {
  if (target === 0) {
    /*s*/ return true;
  }
  for (let i = start; i < nums.length; i++) {
    has(nums, target - nums[i], i + 1);
  }
  return false;
}
console.log(has([3, 4, 5], 9, 0));
