// search=find board=null finding=endless marks=any solutions=any
const combinationSum = (candidates, target) => {
  const res = [];
  const find = (idx, remaining, arr) => {
    if (remaining === 0) {
      res.push([...arr]);
      return;
    }
    for (let i = idx; i < candidates.length; i++) {
      arr.push(candidates[i]);
      find(i, remaining - candidates[i], arr);
      arr.pop();
    }
  };
  find(0, target, []);
  return res;
};
console.log(combinationSum([2, 3, 6, 7], 7));
