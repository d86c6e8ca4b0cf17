# Fill a square so that no row or column holds a number twice.
class LatinSquare:
    def __init__(self, size):
        self.size = size
        self.cells = [[None] * size for _ in range(size)]

    def allows(self, x, y, n):
        return n not in self.cells[y] and all(row[x] != n for row in self.cells)

    def fill(self, index):
        if index == self.size**2:
            return True
        y, x = divmod(index, self.size)
        for n in range(1, self.size + 1):
            if not self.allows(x, y, n):
                continue
            self.cells[y][x] = n
            if self.fill(index + 1):
                return True
            self.cells[y][x] = None
        return False


square = LatinSquare(5)
square.fill(0)
for row in square.cells:
    print(*row)
