# region input
size = 4
# endregion

NONE = -1
# By row, the column of that row's queen.
queens = [NONE] * size


def report(solution):
    print(solution)


def is_safe(x, y):
    for row in range(y):
        apart = abs(queens[row] - x)
        if apart == 0 or apart == y - row:
            return False
    return True


# region listing
def place(y):
    if y == size:  # @full
        report(queens)  # @solution
        return  # @done

    for x in range(size):  # @loop
        if is_safe(x, y):  # @test
            queens[y] = x  # @mark
            place(y + 1)  # @recurse
            queens[y] = NONE  # @unmark

    # Every column has been tried.
    return  # @end
# endregion


place(0)
