// search=find board=null finding=missing-unmark
const results = [];
function find(nums, target, start, combo) {
  if (target === 0) {
    /*s*/ results.push([...combo]);
    return;
  }
  for (let i = start; i < nums.length; i++) {
    /*m*/ combo.push(nums[i]);
    if (nums[i] > target) continue;
    find(nums, target - nums[i], i + 1, combo);
    combo.pop();
  }
}
find([1, 2, 5, 3, 4], 6, 0, []);
console.log(results);
