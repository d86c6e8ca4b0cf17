grid = [[(r * 7 + c * 3) % 9 + 1 for c in range(5)] for r in range(4)]


def dig(r, c):
    if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == 0:
        return 0
    gold, grid[r][c] = grid[r][c], 0
    best = max(dig(r + dr, c + dc) for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)))
    grid[r][c] = gold
    return gold + best


print(max(dig(r, c) for r in range(2) for c in range(3)))
