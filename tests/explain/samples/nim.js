// search=wins board=null
const memo = new Map();
function wins(stones) {
  if (memo.has(stones)) return memo.get(stones);
  let result = false;
  for (const take of [1, 3, 4]) {
    if (take <= stones && !wins(stones - take)) result = true;
  }
  memo.set(stones, result);
  return result;
}
console.log(wins(14));
