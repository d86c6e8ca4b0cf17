def can_escape(maze):
    def walk(x, y):
        if not (0 <= y < len(maze) and 0 <= x < len(maze[y])):
            return False
        if maze[y][x] == "#":
            return False
        if maze[y][x] == "E":
            return True

        return walk(x + 1, y) or walk(x - 1, y) or walk(x, y + 1) or walk(x, y - 1)

    return walk(0, 0)
