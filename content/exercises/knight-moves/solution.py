DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [-2, -1, 1, 2, 2, 1, -1, -2]


def moves_from(x, y, width, height):
    moves = []
    for i in range(8):
        to_x = x + DX[i]
        to_y = y + DY[i]
        if 0 <= to_x < width and 0 <= to_y < height:
            moves.append([to_x, to_y])
    return moves
