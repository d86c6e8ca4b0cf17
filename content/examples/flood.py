# Pour paint into a picture. A flood fill marks, and never unmarks.
rows = ["..#.....", "..#.##..", "....#.#.", "###.#.#.", "....###."]
picture = [list(row) for row in rows]


def fill(x, y):
    inside = 0 <= y < len(picture) and 0 <= x < len(picture[y])
    if not inside or picture[y][x] != ".":
        return 0
    picture[y][x] = "o"
    return 1 + fill(x + 1, y) + fill(x, y + 1) + fill(x - 1, y) + fill(x, y - 1)


print(fill(0, 0), "squares painted")
