// search=fill board=screen
function floodFill(screen, sr, sc, colour) {
  const old = screen[sr][sc];
  const fill = (r, c) => {
    screen[r][c] = colour;
    if (r > 0 && screen[r - 1][c] === old) fill(r - 1, c);
    if (c > 0 && screen[r][c - 1] === old) fill(r, c - 1);
    if (r + 1 < screen.length && screen[r + 1][c] === old) fill(r + 1, c);
    if (c + 1 < screen[0].length && screen[r][c + 1] === old) fill(r, c + 1);
  };
  if (old !== colour) fill(sr, sc);
  return screen;
}
console.log(floodFill([[1, 1, 1], [1, 1, 0], [1, 0, 1]], 1, 1, 2));
