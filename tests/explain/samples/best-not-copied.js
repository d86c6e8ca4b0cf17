// search=pick board=null finding=not-copied solutions=any
const w = [4, 2, 3], v = [7, 3, 5];
let best = 0, bestItems = [];
const items = [];
function pick(i, room, value) {
  if (i === w.length) {
    if (value > best) {
      best = value;
      bestItems = items;
    }
    return;
  }
  if (w[i] <= room) {
    /*m*/ items.push(i);
    pick(i + 1, room - w[i], value + v[i]);
    items.pop();
  }
  pick(i + 1, room, value);
}
pick(0, 5, 0);
console.log(best, bestItems);
