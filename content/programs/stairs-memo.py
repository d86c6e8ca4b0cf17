# region input
stairs = 6
# endregion

memo = {}


# region listing
def ways(n):
    if n <= 1:  # @base
        return 1  # @done

    if n in memo:  # @known
        return memo[n]  # @recall

    small = ways(n - 1)  # @small
    big = ways(n - 2)  # @big
    memo[n] = small + big  # @remember
    return small + big  # @end
# endregion


print("Result:", ways(stairs))
