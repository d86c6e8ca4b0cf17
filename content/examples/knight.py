# Knight's tours of a small board.
# Change anything, then press Debug.
WIDTH = 4
HEIGHT = 3
MOVES = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]
board = [[None] * WIDTH for _ in range(HEIGHT)]


def jump(x, y, move):
    if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
        return
    if board[y][x] is not None:
        return

    board[y][x] = move  # @mark
    if move == WIDTH * HEIGHT - 1:
        print(*board)  # @solution
    else:
        for dx, dy in MOVES:
            jump(x + dx, y + dy, move + 1)
    board[y][x] = None  # @unmark


jump(0, 0, 0)
