function flaw(result) {
  const isEmpty = (order) => Array.isArray(order) && order.length === 0;
  return Array.isArray(result) && result.length > 0 && result.every(isEmpty)
    ? "Every answer is empty, just as `order` is when the search ends. They may all be the same array."
    : "Some orders are missing or repeated. The search itself was right: each `push` needs its `pop`.";
}
