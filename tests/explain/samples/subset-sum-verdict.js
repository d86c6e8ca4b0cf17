// search=can board=null solutions=1
function can(nums, i, target) {
  if (i === nums.length) return target === 0;
  return can(nums, i + 1, target - nums[i]) || can(nums, i + 1, target);
}
console.log(can([3, 34, 4, 12, 5, 2], 0, 9));
