DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [-2, -1, 1, 2, 2, 1, -1, -2]
FREE = -1


def find_tour(width, height, start_x, start_y):
    board = [[FREE] * width for _ in range(height)]

    def jump(x, y, move):
        if not (0 <= x < width and 0 <= y < height):
            return False
        if board[y][x] != FREE:
            return False

        board[y][x] = move  # @mark
        if move == width * height - 1:
            return True  # @solution
        for i in range(8):
            if jump(x + DX[i], y + DY[i], move + 1):
                return True
        board[y][x] = FREE  # @unmark
        return False

    return board if jump(start_x, start_y, 0) else None
