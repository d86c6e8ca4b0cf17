// search=search board=board
var exist = function (board, word) {
  const search = (x, y, idx) => {
    if (board[x] === undefined || board[x][y] !== word[idx]) return false;
    if (idx === word.length - 1) {
      /*s*/ return true;
    }
    const saved = board[x][y];
    /*m*/ board[x][y] = "*";
    const ok = search(x - 1, y, idx + 1) || search(x, y - 1, idx + 1) || search(x + 1, y, idx + 1) || search(x, y + 1, idx + 1);
    board[x][y] = saved;
    return ok;
  };
  return board.some((row, x) => row.some((_, y) => search(x, y, 0)));
};
console.log(exist([["A", "B", "C", "E"], ["S", "F", "C", "S"], ["A", "D", "E", "E"]], "SEE"));
