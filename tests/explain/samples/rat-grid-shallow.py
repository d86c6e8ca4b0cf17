# search=move board=sol finding=not-copied marks=9 solutions=2
maze = [[1, 1, 1], [1, 0, 1], [1, 1, 1]]
n = len(maze)
sol = [[0] * n for _ in range(n)]
routes = []

def move(x, y):
    if x >= n or y >= n or maze[x][y] == 0:
        return
    sol[x][y] = 1
    if (x, y) == (n - 1, n - 1):
        routes.append(sol.copy())
    else:
        move(x + 1, y)
        move(x, y + 1)
    sol[x][y] = 0

move(0, 0)
print(routes)
