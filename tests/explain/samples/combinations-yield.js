// search=choose board=null marks=10 solutions=6
function* choose(items, k, from = 0, picked = []) {
  if (picked.length === k) {
    yield picked.slice();
    return;
  }
  for (let i = from; i < items.length; i++) {
    picked.push(items[i]);
    yield* choose(items, k, i + 1, picked);
    picked.pop();
  }
}
for (const team of choose(["Ann", "Bo", "Cy", "Di"], 2)) console.log(team.join(" & "));
