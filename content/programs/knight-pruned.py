# region input
width = 3
height = 4
start_x = 0
start_y = 0
DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [-2, -1, 1, 2, 2, 1, -1, -2]
# endregion

FREE = -1
last_move = width * height - 1
board = [[FREE] * width for _ in range(height)]


def report(solution):
    print(solution)


def on_board(x, y):
    return 0 <= x < width and 0 <= y < height


def is_free(x, y):
    return on_board(x, y) and board[y][x] == FREE


# region cut-off
def has_exit(x, y):
    for i in range(8):
        if is_free(x + DX[i], y + DY[i]):
            return True
    return False


def cuts_off(x, y, move):
    # The very last square needs no way out.
    if move + 1 >= last_move:
        return False
    for i in range(8):
        nx = x + DX[i]
        ny = y + DY[i]
        if is_free(nx, ny) and not has_exit(nx, ny):
            return True
    return False
# endregion


# region listing
def jump(x, y, move):
    if not on_board(x, y): return  # @off-board
    if board[y][x] != FREE: return  # @taken

    board[y][x] = move  # @mark
    if move == last_move:  # @full
        report(board)  # @solution
    elif not cuts_off(x, y, move):  # @prune
        for i in range(8):  # @loop
            jump(x + DX[i], y + DY[i], move + 1)  # @recurse

    # Leave the board as this call found it.
    board[y][x] = FREE  # @unmark
    return  # @end
# endregion


jump(start_x, start_y, 0)
