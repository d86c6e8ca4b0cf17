// search=paint board=image finding=endless
const image = [[1, 1], [1, 0]];
function paint(r, c, from, to) {
  if (image[r]?.[c] !== from) return;
  image[r][c] = to;
  paint(r + 1, c, from, to);
  paint(r - 1, c, from, to);
  paint(r, c + 1, from, to);
}
paint(0, 0, 1, 1);
