function dive(deepest) {
  const log = [];

  function visit(depth) {
    if (depth > deepest) return;
    log.push(depth);
    visit(depth + 1);
    log.push(depth);
  }

  visit(1);
  return log;
}
