function countLoads(weights, target) {
  function choose(next, missing, spare) {
    if (missing < 0 || missing > spare) return 0;
    if (next === weights.length) return 1;

    const weight = weights[next];
    const taken = choose(next + 1, missing - weight, spare - weight);
    const skipped = choose(next + 1, missing, spare - weight);
    return taken + skipped;
  }

  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return choose(0, target, total);
}
