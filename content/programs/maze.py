# region input
walls = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]
start_x = 0
start_y = 0
exit_x = 2
exit_y = 0
DX = [0, 1, 0, -1]
DY = [1, 0, -1, 0]
find_all = True
unmark = True
# endregion

FREE = -1
CROSS = -2
height = len(walls)
width = len(walls[0])
board = [[FREE] * width for _ in range(height)]


def report(solution):
    print(solution)


def is_wall(x, y):
    return not (0 <= x < width and 0 <= y < height) or walls[y][x] == 1


# region listing
def walk(x, y, move):
    if is_wall(x, y): return False  # @wall
    if board[y][x] != FREE: return False  # @taken

    board[y][x] = move  # @mark
    if x == exit_x and y == exit_y:  # @full
        report(board)  # @solution
        if not find_all: return True  # @enough
    else:
        for i in range(4):  # @loop
            if walk(x + DX[i], y + DY[i], move + 1):  # @recurse
                return True  # @found

    # Give this square up: either free it for
    # other paths, or leave a cross on it.
    board[y][x] = FREE if unmark else CROSS  # @unmark
    return False  # @end
# endregion


print("Result:", walk(start_x, start_y, 0))
