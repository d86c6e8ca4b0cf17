// Counts the assignments that satisfy a formula, simplifying it at each choice.
let seed = 7;
const random = (below) => {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
};
const literal = () => ({ name: `v${random(30)}`, wanted: random(2) === 1 });
const formula = Array.from({ length: 85 }, () => [literal(), literal(), literal()]);
function assume(clauses, name, value) {
  return clauses
    .filter((clause) => !clause.some((one) => one.name === name && one.wanted === value))
    .map((clause) => clause.filter((one) => one.name !== name));
}
function models(clauses, chosen) {
  if (clauses.some((clause) => clause.length === 0)) return 0;
  if (clauses.length === 0) return 2 ** (30 - Object.keys(chosen).length);
  const [[{ name }]] = clauses;
  let total = 0;
  for (const value of [true, false]) {
    total += models(assume(clauses, name, value), { ...chosen, [name]: value });
  }
  return total;
}
console.log(models(formula, {}));
