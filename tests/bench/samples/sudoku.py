def valid(bo, num, pos):
    for i in range(9):
        if bo[pos[0]][i] == num or bo[i][pos[1]] == num:
            return False
    bx, by = pos[1] // 3, pos[0] // 3
    for i in range(by * 3, by * 3 + 3):
        for j in range(bx * 3, bx * 3 + 3):
            if bo[i][j] == num:
                return False
    return True
def find_empty(bo):
    for i in range(9):
        for j in range(9):
            if bo[i][j] == 0:
                return (i, j)
    return None
def solve(bo):
    find = find_empty(bo)
    if not find:
        return True
    row, col = find
    for n in range(1, 10):
        if valid(bo, n, (row, col)):
            bo[row][col] = n
            if solve(bo):
                return True
            bo[row][col] = 0
    return False
b = [[int(c) for c in r] for r in "800000000 003600000 070090200 050007000 000045700 000100030 001000068 008500010 090000400".split()]
print(solve(b), b[0])
