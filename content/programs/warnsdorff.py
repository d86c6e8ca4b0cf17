# region input
width = 3
height = 4
start_x = 0
start_y = 0
DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [-2, -1, 1, 2, 2, 1, -1, -2]
backtrack = True
closed = False
outward = False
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


def exits(x, y):
    return sum(is_free(x + dx, y + dy) for dx, dy in zip(DX, DY))


def leads_home(x, y):
    return closed and abs((x - start_x) * (y - start_y)) == 2


def count_onward(x, y):
    """By direction: the onward moves from there, or None if the knight cannot go.

    A closed tour counts the move home too, and keeps the start's last free
    neighbour to the end.
    """
    early = board[y][x] < last_move - 1
    keep = closed and early and exits(start_x, start_y) == 1
    onward = []
    for dx, dy in zip(DX, DY):
        nx, ny = x + dx, y + dy
        if not is_free(nx, ny):
            onward.append(None)
        elif leads_home(nx, ny):
            onward.append(None if keep else exits(nx, ny) + 1)
        else:
            onward.append(exits(nx, ny))
    return onward


def remoteness(x, y):
    return (2 * x + 1 - width) ** 2 + (2 * y + 1 - height) ** 2 if outward else 0


def fewest_first(x, y, onward):
    """The open directions, best first. What still ties stays in order."""
    ways = [d for d in range(8) if onward[d] is not None]
    return sorted(ways, key=lambda d: (onward[d], -remoteness(x + DX[d], y + DY[d])))


def is_tour(x, y, move):
    return move == last_move and (not closed or leads_home(x, y))


# region listing
def jump(x, y, move):
    board[y][x] = move  # @mark
    if is_tour(x, y, move):  # @full
        report(board)  # @solution

    onward = count_onward(x, y)  # @count
    order = fewest_first(x, y, onward)  # @rank
    for i in range(len(order)):  # @loop
        d = order[i]  # @choose
        jump(x + DX[d], y + DY[d], move + 1)  # @recurse
        if not backtrack: break  # @once

    if not backtrack: return  # @keep
    board[y][x] = FREE  # @unmark
    return  # @end
# endregion


jump(start_x, start_y, 0)
