# region input
width = 4
height = 3
holes = [[0, 0], [3, 0]]
# endregion

FREE = -1
HOLE = -2
# Across, then down.
DX = [1, 0]
DY = [0, 1]
board = [[FREE] * width for _ in range(height)]
for hole_x, hole_y in holes:
    board[hole_y][hole_x] = HOLE


def report(solution):
    print(solution)


def is_free(x, y):
    return x < width and y < height and board[y][x] == FREE


def is_covered():
    return all(FREE not in row for row in board)


def first_free():
    for y, row in enumerate(board):
        if FREE in row:
            return row.index(FREE), y


# region listing
def cover(domino):
    if is_covered():  # @full
        report(board)  # @solution
        return  # @done

    x, y = first_free()  # @choose
    for i in range(2):  # @loop
        x2, y2 = x + DX[i], y + DY[i]  # @other
        if is_free(x2, y2):  # @test
            board[y][x] = board[y2][x2] = domino  # @mark
            cover(domino + 1)  # @recurse
            board[y][x] = board[y2][x2] = FREE  # @unmark

    # Across and down have both been tried.
    return  # @end
# endregion


cover(0)
