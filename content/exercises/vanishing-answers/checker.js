function flaw(result) {
  if (!Array.isArray(result)) return "The result should be the list `found`.";
  if (result.length === 0) return "Nothing was added to `found`.";
  if (!result.every(Array.isArray)) {
    return "Each answer should be a list of its own. Add a copy of `order` to `found` as one item, and not its items one by one.";
  }
  return result.every((order) => order.length === 0)
    ? "Every answer is empty, just as `order` is when the search ends. They may all be the same list."
    : "Some orders are missing or repeated. The search itself was right: only the line that keeps an answer needs to change.";
}
