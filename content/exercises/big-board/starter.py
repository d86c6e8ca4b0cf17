DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [-2, -1, 1, 2, 2, 1, -1, -2]
FREE = -1


def find_tour(width, height, start_x, start_y):
    board = [[FREE] * width for _ in range(height)]

    def moves_from(x, y):
        moves = []
        for dx, dy in zip(DX, DY):
            to_x, to_y = x + dx, y + dy
            if 0 <= to_x < width and 0 <= to_y < height and board[to_y][to_x] == FREE:
                moves.append((to_x, to_y))
        return moves

    def jump(x, y, move):
        board[y][x] = move  # @mark
        if move == width * height - 1:
            return True

        moves = moves_from(x, y)
        for to_x, to_y in moves:
            if jump(to_x, to_y, move + 1):
                return True
        board[y][x] = FREE  # @unmark
        return False

    return board if jump(start_x, start_y, 0) else None
