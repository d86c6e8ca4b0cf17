function flaw(result) {
  const isEmpty = (order) => Array.isArray(order) && order.length === 0;
  return Array.isArray(result) && result.length > 0 && result.every(isEmpty)
    ? "Every answer is empty, just as `order` is when the search ends. They may all be the same list."
    : "Some orders are missing or repeated. The search itself was right: each item that is added must be taken off again.";
}
