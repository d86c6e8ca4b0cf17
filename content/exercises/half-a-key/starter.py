def count_change(coins, amount):
    memo = {}

    def ways(index, left):
        if left == 0:
            return 1
        if left < 0 or index == len(coins):
            return 0

        key = left
        if key in memo:
            return memo[key]

        total = ways(index, left - coins[index]) + ways(index + 1, left)
        memo[key] = total
        return total

    return ways(0, amount)
