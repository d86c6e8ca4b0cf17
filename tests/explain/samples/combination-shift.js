// search=helper board=null finding=missing-unmark marks=any solutions=1
var combine = function (n, k) {
  let result = [];
  function helper(start, combo) {
    if (combo.length == k) {
      result.push(Array.from(combo));
      return;
    }
    for (let i = start; i <= n; i++) {
      combo.push(i);
      helper(i + 1, combo);
      combo.slice(0, -1);
    }
  }
  helper(1, []);
  return result;
};
console.log(combine(4, 2));
