# search=fill board=self.cells marks=93 solutions=12
from dataclasses import dataclass, field

@dataclass
class Square:
    size: int
    cells: list = field(default_factory=list)
    found: int = 0

    def allowed(self, r, c, v):
        return v not in self.cells[r] and all(row[c] != v for row in self.cells)

    def fill(self, k=0):
        if k == self.size ** 2:
            self.found += 1
            return
        r, c = divmod(k, self.size)
        for v in range(1, self.size + 1):
            if self.allowed(r, c, v):
                self.cells[r][c] = v
                self.fill(k + 1)
                self.cells[r][c] = 0

square = Square(3, [[0] * 3 for _ in range(3)])
square.fill()
print(square.found)
