# search=walk board=maze finding=off-board marks=any solutions=any
maze = ["S..#", "##.#", "#...", ".##E"]

def walk(r, c, seen):
    if r >= len(maze) or c >= len(maze[0]):
        return None
    if maze[r][c] == "#" or (r, c) in seen:
        return None
    if maze[r][c] == "E":
        return [(r, c)]
    seen.add((r, c))
    for dr, dc in [(-1, 0), (0, -1), (1, 0), (0, 1)]:
        rest = walk(r + dr, c + dc, seen)
        if rest:
            return [(r, c)] + rest
    return None

print(walk(0, 0, set()))
