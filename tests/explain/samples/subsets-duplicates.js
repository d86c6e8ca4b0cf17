// search=helper board=null
function subsetsWithDup(nums) {
  nums.sort((a, b) => a - b);
  const ret = [];
  helper(0, []);
  return ret;
  function helper(pos, tmp) {
    /*s*/ ret.push(tmp.slice());
    for (let i = pos; i < nums.length; i++) {
      if (i > pos && nums[i] === nums[i - 1]) continue;
      /*m*/ tmp.push(nums[i]);
      helper(i + 1, tmp);
      tmp.pop();
    }
  }
}
console.log(subsetsWithDup([2, 1, 2, 3]));
