function dive(deepest) {
  const log = [];

  function visit(depth) {
    if (depth > deepest) return;
    log.push(depth);
    // Go deeper, and note this depth again on the way back.
  }

  visit(1);
  return log;
}
