def find_words(rows, words):
    used = [[False] * len(row) for row in rows]

    def spell(word, x, y):
        if not (0 <= y < len(rows) and 0 <= x < len(rows[y])):
            return False
        if rows[y][x] != word[0] or used[y][x]:
            return False
        if len(word) == 1:
            return True

        used[y][x] = True
        for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            if spell(word[1:], x + dx, y + dy):
                return True
        used[y][x] = False
        return False

    def is_in_grid(word):
        for y in range(len(rows)):
            for x in range(len(rows[y])):
                if spell(word, x, y):
                    return True
        return False

    return [word for word in words if is_in_grid(word)]
