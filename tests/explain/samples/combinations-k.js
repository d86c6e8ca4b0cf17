// search=choose board=null
function combine(n, k) {
  const answer = [];
  (function choose(next, comb) {
    if (comb.length === k) {
      /*s*/ answer.push(comb.concat());
      return;
    }
    for (let x = next; x <= n - (k - comb.length) + 1; ++x) {
      /*m*/ comb.push(x);
      choose(x + 1, comb);
      comb.splice(-1, 1);
    }
  })(1, []);
  return answer;
}
console.log(combine(5, 3));
