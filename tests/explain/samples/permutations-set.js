// search=go board=null
function permute(nums) {
  const out = [], chosen = new Set();
  function go() {
    if (chosen.size === nums.length) {
      /*s*/ out.push([...chosen]);
      return;
    }
    nums.forEach((n) => {
      if (chosen.has(n)) return;
      /*m*/ chosen.add(n);
      go();
      chosen.delete(n);
    });
  }
  go();
  return out;
}
console.log(permute([1, 2, 3]));
