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

        marked[y][x] = True  # @mark
        paths[move] += 1
        if move < moves:
            for i in range(8):
                jump(x + DX[i], y + DY[i], move + 1)
        marked[y][x] = False  # @unmark

    jump(0, 0, 0)
    return paths
