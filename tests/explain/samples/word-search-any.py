# search=dfs board=board marks=4 solutions=1
def exist(board, word):
    path = set()

    def dfs(r, c, i):
        if i == len(word):
            return True
        if not (0 <= r < len(board) and 0 <= c < len(board[0])):
            return False
        if (r, c) in path or board[r][c] != word[i]:
            return False
        path.add((r, c))
        found = any(dfs(r + dr, c + dc, i + 1) for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)])
        path.remove((r, c))
        return found

    return any(dfs(r, c, 0) for r in range(len(board)) for c in range(len(board[0])))

print(exist([list("ABCE"), list("SFCS"), list("ADEE")], "SEE"))
