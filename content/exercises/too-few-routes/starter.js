function countRoutes(width, height) {
  const visited = Array.from({ length: height }, () => Array(width).fill(false));

  function walk(x, y) {
    if (x < 0 || x >= width || y < 0 || y >= height) return 0;
    if (visited[y][x]) return 0;
    if (x === width - 1 && y === height - 1) return 1;

    visited[y][x] = true;
    let routes = 0;
    routes += walk(x + 1, y);
    routes += walk(x, y + 1);
    routes += walk(x - 1, y);
    routes += walk(x, y - 1);
    return routes;
  }

  return walk(0, 0);
}
