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

        # Mark the square. If the board is full, you have a tour.
        # If not, try each direction. If none works, unmark.

        return False

    return board if jump(start_x, start_y, 0) else None
