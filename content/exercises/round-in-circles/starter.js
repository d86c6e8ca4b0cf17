function canEscape(maze) {
  function walk(x, y) {
    const square = maze[y]?.[x];
    if (square === undefined || square === "#") return false;
    if (square === "E") return true;

    return walk(x + 1, y) || walk(x - 1, y) || walk(x, y + 1) || walk(x, y - 1);
  }

  return walk(0, 0);
}
