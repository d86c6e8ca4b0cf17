def can_escape(maze):
    seen = [[False] * len(row) for row in maze]

    def walk(x, y):
        if not (0 <= y < len(maze) and 0 <= x < len(maze[y])):
            return False
        if maze[y][x] == "#":
            return False
        if maze[y][x] == "E":
            return True
        if seen[y][x]:
            return False

        seen[y][x] = True
        return walk(x + 1, y) or walk(x - 1, y) or walk(x, y + 1) or walk(x, y - 1)

    return walk(0, 0)
