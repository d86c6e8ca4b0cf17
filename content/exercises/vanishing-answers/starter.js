function arrangements(items) {
  const found = [];
  const order = [];

  function extend() {
    if (order.length === items.length) {
      found.push(order); // @solution
      return;
    }
    for (const item of items) {
      if (order.includes(item)) continue;
      order.push(item); // @mark
      extend();
      order.pop(); // @unmark
    }
  }

  extend();
  return found;
}
