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


# region listing
def jump(x, y, move):
    if not on_board(x, y): return  # @off-board
    if board[y][x] != FREE: return  # @taken

    board[y][x] = move  # @mark
    if move == last_move:  # @full
        report(board)  # @solution
    else:
        for i in range(8):  # @loop
            jump(x + DX[i], y + DY[i], move + 1)  # @recurse

    # Leave the board as this call found it.
    board[y][x] = FREE  # @unmark
    return  # @end
# endregion


jump(start_x, start_y, 0)
