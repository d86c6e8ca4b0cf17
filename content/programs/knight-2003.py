# Behaves as Benjamin Schröder's program of 2003 does, two quirks included.

# region input
width = 3
height = 4
start_x = 0
start_y = 0
DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [-2, -1, 1, 2, 2, 1, -1, -2]
stop_at = 0
# endregion

FREE = -1
squares = width * height
board = [[FREE] * width for _ in range(height)]
calls = 0
count = 0
running = True


def report(solution):
    print(solution)


def on_board(x, y):
    return 0 <= x < width and 0 <= y < height


def stop_clicked():
    global calls
    calls += 1
    return calls == stop_at


# region listing
def jump(x, y, move):
    global running, count  # +
    if stop_clicked():  # @listen
        running = False  # @click

    if move == squares:  # @full
        count += 1  # @count
        if count % 8 == 0:  # @eighth
            report(board)  # @solution

        return  # @counted

    if not running: return  # @stopped
    if not on_board(x, y): return  # @off-board
    if board[y][x] != FREE: return  # @taken

    board[y][x] = move  # @mark
    for i in range(8):  # @loop
        jump(x + DX[i], y + DY[i], move + 1)  # @recurse

    board[y][x] = FREE  # @unmark
    return  # @end
# endregion


jump(start_x, start_y, 0)
