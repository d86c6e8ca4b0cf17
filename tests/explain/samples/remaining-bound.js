// search=sums board=null marks=27 solutions=2
const w = [3, 5, 6, 7, 9];
const picked = [];
function sums(start, total, remaining) {
  if (total === 15) {
    console.log(picked.join("+"));
    return;
  }
  for (let i = start; i < w.length; i++) {
    if (total + remaining < 15) return;
    remaining -= w[i];
    picked.push(w[i]);
    sums(i + 1, total + w[i], remaining);
    picked.pop();
  }
}
sums(0, 0, 30);
