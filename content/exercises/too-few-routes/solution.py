def count_routes(width, height):
    visited = [[False] * width for _ in range(height)]

    def walk(x, y):
        if not (0 <= x < width and 0 <= y < height):
            return 0
        if visited[y][x]:
            return 0
        if x == width - 1 and y == height - 1:
            return 1

        visited[y][x] = True
        routes = 0
        routes += walk(x + 1, y)
        routes += walk(x, y + 1)
        routes += walk(x - 1, y)
        routes += walk(x, y - 1)
        visited[y][x] = False
        return routes

    return walk(0, 0)
