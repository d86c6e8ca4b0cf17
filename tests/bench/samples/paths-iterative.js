const W = 5, H = 6; let paths = 0;
const stack = [{ x: 0, y: 0, seen: 1 }];
while (stack.length) {
  const { x, y, seen } = stack.pop();
  if (x === W - 1 && y === H - 1) { paths++; continue; }
  for (const [dx, dy] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    const nx = x + dx, ny = y + dy, bit = 1 << (ny * W + nx);
    if (nx >= 0 && ny >= 0 && nx < W && ny < H && !(seen & bit)) stack.push({ x: nx, y: ny, seen: seen | bit });
  }
}
console.log(paths);
