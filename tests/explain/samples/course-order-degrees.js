// search=take board=null marks=any solutions=any
const after = [[1, 2], [3], [3], [4], []];
const needs = [0, 1, 1, 2, 1];
const order = [];
function take(course) {
  order.push(course);
  for (const next of after[course]) {
    needs[next] -= 1;
    if (needs[next] === 0) take(next);
  }
}
take(0);
console.log(order);
