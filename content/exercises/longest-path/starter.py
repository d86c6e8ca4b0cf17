DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [-2, -1, 1, 2, 2, 1, -1, -2]


def longest_path(width, height, start_x, start_y):
    marked = [[False] * width for _ in range(height)]

    def reach(x, y):
        if not (0 <= x < width and 0 <= y < height):
            return 0
        if marked[y][x]:
            return 0

        # Find the longest way on from here.

        return 1

    return reach(start_x, start_y)
