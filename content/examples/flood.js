// Pour paint into a picture. A flood fill marks, and never unmarks.
const picture = ["..#.....", "..#.##..", "....#.#.", "###.#.#.", "....###."].map((row) => [...row]);

function fill(x, y) {
  if (picture[y]?.[x] !== ".") return 0;
  picture[y][x] = "o";
  return 1 + fill(x + 1, y) + fill(x, y + 1) + fill(x - 1, y) + fill(x, y - 1);
}

console.log(fill(0, 0), "squares painted");
