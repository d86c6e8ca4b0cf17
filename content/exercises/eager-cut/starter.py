from math import inf


def best_score(tree):
    return rate(tree, True, -inf, inf)


def rate(node, maximising, alpha, beta):
    if isinstance(node, int):
        return node

    best = -inf if maximising else inf
    for child in node:
        value = rate(child, not maximising, alpha, beta)
        if maximising:
            best = max(best, value)
            alpha = max(alpha, best)
            if best >= beta:
                break
        else:
            best = min(best, value)
            beta = min(beta, best)
            if best <= beta:
                break
    return best
