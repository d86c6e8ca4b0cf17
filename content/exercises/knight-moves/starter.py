DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [-2, -1, 1, 2, 2, 1, -1, -2]


def moves_from(x, y, width, height):
    moves = []
    # Add each square that is one move away and on the board.

    return moves
