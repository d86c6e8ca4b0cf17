// search=backtrack board=null
function combinationSum(candidates, target) {
  let res = [], track = [], sum = 0;
  function backtrack(start) {
    if (sum === target) {
      /*s*/ res.push([...track]);
      return;
    }
    if (sum > target) return;
    for (let i = start; i < candidates.length; i++) {
      sum += candidates[i];
      /*m*/ track.push(candidates[i]);
      backtrack(i);
      sum -= candidates[i];
      track.pop();
    }
  }
  backtrack(0);
  return res;
}
console.log(combinationSum([2, 3, 6, 7], 7));
