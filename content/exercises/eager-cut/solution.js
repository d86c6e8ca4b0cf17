function bestScore(tree) {
  return rate(tree, true, -Infinity, Infinity);
}

function rate(node, maximising, alpha, beta) {
  if (typeof node === "number") return node;

  let best = maximising ? -Infinity : Infinity;
  for (const child of node) {
    const value = rate(child, !maximising, alpha, beta);
    if (maximising) {
      best = Math.max(best, value);
      alpha = Math.max(alpha, best);
      if (best >= beta) break;
    } else {
      best = Math.min(best, value);
      beta = Math.min(beta, best);
      if (best <= alpha) break;
    }
  }
  return best;
}
