# Wrong on purpose: the memo's key leaves out the marked squares.

# region input
size = 3
# endregion

FREE = -1
DX = [0, 1, 0, -1]
DY = [-1, 0, 1, 0]
last = size - 1
board = [[FREE] * size for _ in range(size)]
memo = [[None] * size for _ in range(size)]


def is_free(x, y):
    return 0 <= x < size and 0 <= y < size and board[y][x] == FREE


# region listing
def walk(x, y, move):
    if x == last and y == last:  # @base
        return 1  # @done

    if memo[y][x] is not None:  # @known
        return memo[y][x]  # @recall

    total = 0  # @none
    board[y][x] = move  # @mark
    for i in range(4):  # @loop
        if is_free(x + DX[i], y + DY[i]):  # @test
            total += walk(x + DX[i], y + DY[i], move + 1)  # @recurse

    # Unmark, and remember the total.
    board[y][x] = FREE  # @unmark
    memo[y][x] = total  # @remember
    return total  # @end
# endregion


print("Result:", walk(0, 0, 0))
