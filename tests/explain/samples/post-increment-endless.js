// search=walk board=null finding=endless marks=any solutions=any
function subsets(nums) {
  const out = [];
  function walk(i, cur) {
    if (i >= nums.length) {
      out.push(cur);
      return;
    }
    walk(i++, [...cur, nums[i]]);
    walk(i++, cur);
  }
  walk(0, []);
  return out;
}
console.log(subsets([1, 2]));
