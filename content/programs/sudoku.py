# region input
givens = [[1, 0, 0, 0], [0, 0, 3, 0], [0, 4, 0, 0], [0, 0, 0, 2]]
fewest = False
# endregion

EMPTY = 0
size = len(givens)
box = round(size**0.5)
grid = [row.copy() for row in givens]


def report(solution):
    print(solution)


def fits(x, y, digit):
    if digit in grid[y] or any(row[x] == digit for row in grid):
        return False
    left, top = x - x % box, y - y % box
    return all(digit not in row[left : left + box] for row in grid[top : top + box])


def count_candidates(cell):
    return sum(fits(*cell, digit) for digit in range(1, size + 1))


def next_cell():
    empty = [(x, y) for y in range(size) for x in range(size) if grid[y][x] == EMPTY]
    return min(empty, key=count_candidates) if fewest else empty[0]


# region listing
def fill(blanks):
    if blanks == 0:  # @full
        report(grid)  # @solution
        return  # @done

    x, y = next_cell()  # @choose
    for digit in range(1, size + 1):  # @loop
        if fits(x, y, digit):  # @test
            grid[y][x] = digit  # @mark
            fill(blanks - 1)  # @recurse
            grid[y][x] = EMPTY  # @unmark

    # Every digit has been tried.
    return  # @end
# endregion


fill(sum(row.count(EMPTY) for row in givens))
