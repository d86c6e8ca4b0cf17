def count_climbs(stairs):
    memo = {}

    def ways(left):
        if left < 0:
            return 0
        if left == 0:
            return 1
        if left in memo:
            return memo[left]

        total = ways(left - 1) + ways(left - 2) + ways(left - 3)
        memo[left] = total
        return total

    return ways(stairs)
