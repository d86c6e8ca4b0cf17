// search=longest board=gold finding=missing-unmark
const gold = [[1, 6, 2], [5, 8, 7], [3, 9, 4]];
function longest(r, c) {
  if (!gold[r]?.[c]) return 0;
  const here = gold[r][c];
  gold[r][c] = 0;
  const best = Math.max(longest(r + 1, c), longest(r - 1, c), longest(r, c + 1), longest(r, c - 1));
  return here + best;
}
console.log(longest(1, 1));
