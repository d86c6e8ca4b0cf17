const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];

function movesFrom(x, y, width, height) {
  const moves = [];
  for (let i = 0; i < 8; i++) {
    const toX = x + DX[i];
    const toY = y + DY[i];
    if (toX >= 0 && toX < width && toY >= 0 && toY < height) {
      moves.push([toX, toY]);
    }
  }
  return moves;
}
