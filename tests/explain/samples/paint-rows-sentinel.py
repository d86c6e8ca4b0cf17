# search=cheapest board=grid marks=any solutions=any
grid = [[3, 1, 4], [1, 5, 9], [2, 6, 5]]

def cheapest(row, col):
    here = grid[row][col] if col >= 0 else 0
    if row == len(grid) - 1:
        return here
    return here + min(cheapest(row + 1, c) for c in (-1, 0, 1) if c != col)

print(cheapest(0, 0))
