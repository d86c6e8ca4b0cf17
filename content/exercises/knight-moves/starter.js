const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];

function movesFrom(x, y, width, height) {
  const moves = [];
  // Add each square that is one move away and on the board.

  return moves;
}
