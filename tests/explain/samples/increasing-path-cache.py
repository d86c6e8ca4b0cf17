# search=longest board=matrix solutions=any
from functools import lru_cache

matrix = [[9, 9, 4], [6, 6, 8], [2, 1, 1]]
rows, cols = len(matrix), len(matrix[0])

@lru_cache(maxsize=None)
def longest(r, c):
    best = 1
    for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= nr < rows and 0 <= nc < cols and matrix[nr][nc] > matrix[r][c]:
            best = max(best, 1 + longest(nr, nc))
    return best

print(max(longest(r, c) for r in range(rows) for c in range(cols)))
