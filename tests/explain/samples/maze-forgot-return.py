# search=solve board=maze finding=result-ignored solutions=1
maze = [list("S.#"), list("#.#"), list("#.E")]

def solve(r, c):
    if maze[r][c] == "E":
        return True
    maze[r][c] = "x"
    for nr, nc in ((r + 1, c), (r, c + 1)):
        if nr < 3 and nc < 3 and maze[nr][nc] in ".E":
            solve(nr, nc)

print(solve(0, 0))
