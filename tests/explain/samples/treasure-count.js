// search=roam board=cave solutions=any
const cave = ["..T", ".#.", "T.."].map((row) => [...row]);
let treasure = 0;
function roam(r, c) {
  if (!cave[r]?.[c] || cave[r][c] === "#") return;
  if (cave[r][c] === "T") treasure++;
  cave[r][c] = "#";
  for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) roam(y, x);
}
roam(0, 0);
console.log(treasure);
