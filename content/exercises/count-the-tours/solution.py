DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [-2, -1, 1, 2, 2, 1, -1, -2]
FREE = -1


def count_tours(width, height, start_x, start_y):
    board = [[FREE] * width for _ in range(height)]
    last_move = width * height - 1
    tours = 0

    def report():
        nonlocal tours  # All the calls add to the one count above.
        tours += 1  # @solution

    def jump(x, y, move):
        if not (0 <= x < width and 0 <= y < height):
            return
        if board[y][x] != FREE:
            return

        board[y][x] = move  # @mark
        if move == last_move:
            report()
        else:
            for i in range(8):
                jump(x + DX[i], y + DY[i], move + 1)

        # Keep this as the last line. The next chapter says why.
        board[y][x] = FREE  # @unmark

    jump(start_x, start_y, 0)
    return tours
