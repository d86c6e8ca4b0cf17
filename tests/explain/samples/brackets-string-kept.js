// search=gen board=null finding=missing-unmark marks=any solutions=any
function generateParenthesis(n) {
  const res = [];
  let cur = "";
  function gen(open, close) {
    if (open === n && close === n) {
      res.push(cur);
      return;
    }
    if (open < n) {
      cur += "(";
      gen(open + 1, close);
    }
    if (close < open) {
      cur += ")";
      gen(open, close + 1);
      cur = cur.slice(0, -1);
    }
  }
  gen(0, 0);
  return res;
}
console.log(generateParenthesis(3));
