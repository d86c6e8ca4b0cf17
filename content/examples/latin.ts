// Fill a square so that no row or column holds a number twice.
class LatinSquare {
  size: number;
  cells: (number | null)[][];

  constructor(size: number) {
    this.size = size;
    this.cells = Array.from({ length: size }, () => Array(size).fill(null));
  }

  allows(x: number, y: number, n: number): boolean {
    return !this.cells[y].includes(n) && this.cells.every((row) => row[x] !== n);
  }

  fill(index: number): boolean {
    if (index === this.size ** 2) return true;
    const x = index % this.size;
    const y = Math.floor(index / this.size);
    for (let n = 1; n <= this.size; n++) {
      if (!this.allows(x, y, n)) continue;
      this.cells[y][x] = n;
      if (this.fill(index + 1)) return true;
      this.cells[y][x] = null;
    }
    return false;
  }
}

const square = new LatinSquare(5);
square.fill(0);
for (const row of square.cells) console.log(row.join(" "));
