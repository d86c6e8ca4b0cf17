# region input
first = 3
# endregion


# region listing
def total(n):
    if n == 0:  # @base
        return 0  # @done

    rest = total(n - 1)  # @recurse
    return n + rest  # @end
# endregion


print("Result:", total(first))
