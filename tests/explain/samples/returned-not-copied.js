// search=orders board=null finding=not-copied marks=any solutions=any
function orders(items, taken = []) {
  if (taken.length === items.length) return [taken];
  let all = [];
  for (const item of items) {
    if (taken.includes(item)) continue;
    taken.push(item);
    all = all.concat(orders(items, taken));
    taken.pop();
  }
  return all;
}
console.log(orders([1, 2, 3]));
