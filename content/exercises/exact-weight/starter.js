function countLoads(weights, target) {
  function choose(next, missing) {
    if (next === weights.length) return missing === 0 ? 1 : 0;

    const taken = choose(next + 1, missing - weights[next]);
    const skipped = choose(next + 1, missing);
    return taken + skipped;
  }

  return choose(0, target);
}
