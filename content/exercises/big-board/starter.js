const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];
const FREE = -1;

function findTour(width, height, startX, startY) {
  const board = Array.from({ length: height }, () => Array(width).fill(FREE));

  function movesFrom(x, y) {
    const moves = [];
    for (let i = 0; i < 8; i++) {
      const to = { x: x + DX[i], y: y + DY[i] };
      if (board[to.y]?.[to.x] === FREE) moves.push(to);
    }
    return moves;
  }

  function jump(x, y, move) {
    board[y][x] = move; // @mark
    if (move === width * height - 1) return true;

    const moves = movesFrom(x, y);
    for (const to of moves) {
      if (jump(to.x, to.y, move + 1)) return true;
    }
    board[y][x] = FREE; // @unmark
    return false;
  }

  return jump(startX, startY, 0) ? board : null;
}
