# region input
stairs = 4
# endregion


# region listing
def ways(n):
    if n <= 1:  # @base
        return 1  # @done

    small = ways(n - 1)  # @small
    big = ways(n - 2)  # @big
    return small + big  # @end
# endregion


print("Result:", ways(stairs))
