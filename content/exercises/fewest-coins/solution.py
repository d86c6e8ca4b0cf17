from math import inf


def fewest_coins(coins, amount):
    memo = {}

    def fewest(left):
        if left < 0:
            return inf
        if left == 0:
            return 0
        if left in memo:
            return memo[left]

        best = inf
        for coin in coins:
            best = min(best, 1 + fewest(left - coin))
        memo[left] = best
        return best

    best = fewest(amount)
    return -1 if best == inf else best
