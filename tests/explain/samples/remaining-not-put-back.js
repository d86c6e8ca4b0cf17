// search=permute board=null finding=missing-unmark marks=any solutions=any
const results = [];
function permute(rest, built) {
  if (rest.length === 0) {
    results.push(built.join(""));
    return;
  }
  for (let i = 0; i < rest.length; i++) {
    const [item] = rest.splice(i, 1);
    built.push(item);
    permute(rest, built);
    built.pop();
  }
}
permute(["a", "b", "c"], []);
console.log(results);
