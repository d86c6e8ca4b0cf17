# search=backtrack board=board marks=53 solutions=10
class Solution:
    def solveNQueens(self, n):
        col, pos, neg = set(), set(), set()
        res = []
        board = [["."] * n for _ in range(n)]

        def backtrack(r):
            if r == n:
                copy = ["".join(row) for row in board]
                res.append(copy)
                return
            for c in range(n):
                if c in col or r + c in pos or r - c in neg:
                    continue
                col.add(c)
                pos.add(r + c)
                neg.add(r - c)
                board[r][c] = "Q"
                backtrack(r + 1)
                col.remove(c)
                pos.remove(r + c)
                neg.remove(r - c)
                board[r][c] = "."

        backtrack(0)
        return res

print(Solution().solveNQueens(5))
