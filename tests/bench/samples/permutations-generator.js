function* permutations(items) {
  if (items.length <= 1) { yield items; return; }
  for (let i = 0; i < items.length; i++) {
    const rest = items.filter((_, j) => j !== i);
    for (const p of permutations(rest)) yield [items[i], ...p];
  }
}
let n = 0;
for (const p of permutations([1, 2, 3, 4, 5, 6, 7, 8, 9])) n += p[0];
console.log(n);
