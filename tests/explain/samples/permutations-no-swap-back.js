// search=permute board=null finding=missing-unmark
function permute(nums, first, out) {
  if (first === nums.length) {
    /*s*/ out.push([...nums]);
    return;
  }
  for (let i = first; i < nums.length; i++) {
    [nums[first], nums[i]] = [nums[i], nums[first]];
    permute(nums, first + 1, out);
  }
}
const out = [];
permute([1, 2, 3], 0, out);
console.log(out);
