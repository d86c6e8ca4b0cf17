// search=pack board=null finding=missing-unmark solutions=any marks=3
const items = [
  { name: "map", weight: 1, value: 15 },
  { name: "rope", weight: 3, value: 20 },
  { name: "tent", weight: 4, value: 30 },
  { name: "stove", weight: 2, value: 14 },
];
const bag = { items: [], weight: 0, value: 0 };
let best = { items: [], value: 0 };
function pack(i) {
  if (i === items.length) {
    if (bag.value > best.value) best = { items: [...bag.items], value: bag.value };
    return;
  }
  const item = items[i];
  if (bag.weight + item.weight <= 6) {
    bag.items.push(item.name);
    bag.weight += item.weight;
    bag.value += item.value;
    pack(i + 1);
    bag.items.pop();
    bag.value -= item.value;
  }
  pack(i + 1);
}
pack(0);
console.log(best);
