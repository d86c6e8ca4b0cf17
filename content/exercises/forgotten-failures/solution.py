def can_build(length, rods):
    memo = {}

    def fits(left):
        if left < 0:
            return False
        if left == 0:
            return True
        if left in memo:
            return memo[left]

        possible = False
        for rod in rods:
            possible = possible or fits(left - rod)
        memo[left] = possible
        return possible

    return fits(length)
