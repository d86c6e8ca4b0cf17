// search=dfs board=board finding=missing-unmark solutions=0
function exist(board, word) {
  function dfs(i, j, k) {
    if (k === word.length) return true;
    if (i < 0 || j < 0 || i >= board.length || j >= board[0].length || board[i][j] !== word[k]) return false;
    board[i][j] = "#";
    const found = dfs(i + 1, j, k + 1) || dfs(i - 1, j, k + 1) || dfs(i, j + 1, k + 1) || dfs(i, j - 1, k + 1);
    return found;
  }
  for (let i = 0; i < board.length; i++)
    for (let j = 0; j < board[0].length; j++) if (dfs(i, j, 0)) return true;
  return false;
}
console.log(exist([["C", "A", "A"], ["A", "A", "A"], ["B", "C", "D"]], "AAB"));
