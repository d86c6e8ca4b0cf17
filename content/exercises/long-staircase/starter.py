def count_climbs(stairs):
    def ways(left):
        if left < 0:
            return 0
        if left == 0:
            return 1

        total = ways(left - 1) + ways(left - 2) + ways(left - 3)
        return total

    return ways(stairs)
