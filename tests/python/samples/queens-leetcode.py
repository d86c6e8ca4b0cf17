from typing import List

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.found = []
        self.place([["."] * n for _ in range(n)], 0)
        return self.found

    def place(self, board, row):
        if row == len(board):
            self.found.append(["".join(line) for line in board])
            return
        for col in range(len(board)):
            if self.is_safe(board, row, col):
                board[row][col] = "Q"
                self.place(board, row + 1)
                board[row][col] = "."

    def is_safe(self, board, row, col):
        for r in range(row):
            gap = row - r
            if board[r][col] == "Q":
                return False
            if col - gap >= 0 and board[r][col - gap] == "Q":
                return False
            if col + gap < len(board) and board[r][col + gap] == "Q":
                return False
        return True

print(len(Solution().solveNQueens(int(input()))))
