# search=solve board=bo finding=missing-unmark marks=any solutions=0
bo = [[0, 0, 0, 0], [0, 0, 1, 0], [0, 1, 0, 0], [4, 0, 0, 2]]

def find_empty():
    for i in range(4):
        for j in range(4):
            if bo[i][j] == 0:
                return i, j
    return None

def valid(num, row, col):
    if num in bo[row] or num in [bo[i][col] for i in range(4)]:
        return False
    r0, c0 = row // 2 * 2, col // 2 * 2
    return all(bo[i][j] != num for i in range(r0, r0 + 2) for j in range(c0, c0 + 2))

def solve():
    spot = find_empty()
    if not spot:
        return True
    row, col = spot
    for num in range(1, 5):
        if valid(num, row, col):
            bo[row][col] = num
            if solve():
                return True
            bo[row][col] == 0
    return False

print(solve())
print(bo)
