DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [-2, -1, 1, 2, 2, 1, -1, -2]


def count_leaves(width, height, start_x, start_y):
    marked = [[False] * width for _ in range(height)]

    def leaves(x, y):
        if not (0 <= x < width and 0 <= y < height):
            return 0
        if marked[y][x]:
            return 0

        marked[y][x] = True  # @mark
        below = 0
        for i in range(8):
            below += leaves(x + DX[i], y + DY[i])
        marked[y][x] = False  # @unmark
        return 1 + below

    return leaves(start_x, start_y)
