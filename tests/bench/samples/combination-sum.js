var combinationSum = function (candidates, target) {
  const res = [];
  const dfs = (start, rest, path) => {
    if (rest === 0) { res.push(path.slice()); return; }
    for (let i = start; i < candidates.length; i++) {
      if (candidates[i] > rest) break;
      path.push(candidates[i]);
      dfs(i, rest - candidates[i], path);
      path.pop();
    }
  };
  dfs(0, target, []);
  return res;
};
console.log(combinationSum([2, 3, 5, 7, 11, 13, 17, 19, 23], 150).length);
