# region input
size = 4
# endregion

last = size - 1
memo = [[None] * size for _ in range(size)]


# region listing
def routes(x, y):
    if x == last or y == last:  # @base
        return 1  # @done

    if memo[y][x] is None:  # @known
        right = routes(x + 1, y)  # @right
        down = routes(x, y + 1)  # @down
        memo[y][x] = right + down  # @remember

    return memo[y][x]  # @end
# endregion


print("Result:", routes(0, 0))
