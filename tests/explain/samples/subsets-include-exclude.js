// search=dfs board=null
var subsets = function (nums) {
  const res = [], subset = [];
  const dfs = (i) => {
    if (i >= nums.length) {
      /*s*/ res.push(subset.slice());
      return;
    }
    /*m*/ subset.push(nums[i]);
    dfs(i + 1);
    subset.pop();
    dfs(i + 1);
  };
  dfs(0);
  return res;
};
console.log(subsets([1, 2, 3]));
