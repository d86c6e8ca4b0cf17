# search=sink board=grid finding=endless marks=any solutions=any
def num_islands(grid):
    def sink(i, j):
        if i < 0 or j < 0 or i >= len(grid) or j >= len(grid[0]) or grid[i][j] != "1":
            return
        sink(i + 1, j)
        sink(i - 1, j)
        sink(i, j + 1)
        sink(i, j - 1)
        grid[i][j] = "0"

    count = 0
    for i in range(len(grid)):
        for j in range(len(grid[0])):
            if grid[i][j] == "1":
                sink(i, j)
                count += 1
    return count

print(num_islands([list("110"), list("100"), list("001")]))
