// search=orders board=null
function* orders(left, line = []) {
  if (left.length === 0) {
    /*s*/ yield line;
  }
  for (const x of left) {
    yield* orders(left.filter((y) => y !== x), [...line, x]);
  }
}
for (const order of orders([1, 2, 3])) console.log(order);
