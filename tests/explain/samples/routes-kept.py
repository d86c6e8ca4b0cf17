# search=count board=grid finding=missing-unmark solutions=2
grid = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
seen = set()

def count(r, c):
    if not (0 <= r < 3 and 0 <= c < 3) or (r, c) in seen or grid[r][c]:
        return 0
    if (r, c) == (2, 2):
        return 1
    seen.add((r, c))
    return sum(count(r + dr, c + dc) for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)])

print(count(0, 0))
