# search=solve board=grid marks=4208 solutions=1
rows = ["530070000", "600195000", "098000060", "800060003", "400803001", "700020006", "060000280", "000419005", "000080079"]
grid = [[int(ch) for ch in row] for row in rows]

def possible(y, x, n):
    if n in grid[y] or n in [row[x] for row in grid]:
        return False
    y0, x0 = y // 3 * 3, x // 3 * 3
    return n not in grid[y0][x0:x0 + 3] + grid[y0 + 1][x0:x0 + 3] + grid[y0 + 2][x0:x0 + 3]

def solve():
    for y in range(9):
        for x in range(9):
            if grid[y][x] == 0:
                for n in range(1, 10):
                    if possible(y, x, n):
                        grid[y][x] = n
                        if solve():
                            return True
                        grid[y][x] = 0
                return False
    return True

print(solve())
