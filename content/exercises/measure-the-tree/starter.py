DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [-2, -1, 1, 2, 2, 1, -1, -2]


def paths_by_length(size, moves):
    marked = [[False] * size for _ in range(size)]
    paths = [0] * (moves + 1)

    def jump(x, y, move):
        if not (0 <= x < size and 0 <= y < size):
            return
        if marked[y][x]:
            return

        # Count this path, then the longer ones that begin with it.

    jump(0, 0, 0)
    return paths
