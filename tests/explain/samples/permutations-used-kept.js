// search=build board=null finding=missing-unmark
function permute(nums) {
  const ans = [], path = [], used = {};
  function build() {
    if (path.length === nums.length) {
      /*s*/ ans.push(Array.from(path));
      return;
    }
    for (const n of nums) {
      if (used[n]) continue;
      used[n] = true;
      /*m*/ path.push(n);
      build();
      path.pop();
    }
  }
  build();
  return ans;
}
console.log(permute([1, 2, 3]));
