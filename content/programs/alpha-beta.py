# region input
position = ["X", "O", "X", "", "O", "", "", "", ""]
turn = "X"
order = [0, 1, 2, 3, 4, 5, 6, 7, 8]
lines = [
    [0, 1, 2], [3, 4, 5], [6, 7, 8],
    [0, 3, 6], [1, 4, 7], [2, 5, 8],
    [0, 4, 8], [2, 4, 6],
]
# endregion

EMPTY = ""
INFINITY = float("inf")
board = position.copy()


def report(solution):
    print(solution)


def score():
    """1 if X has won, -1 if O has, and otherwise 0."""
    for a, b, c in lines:
        if board[a] != EMPTY and board[a] == board[b] == board[c]:
            return 1 if board[a] == "X" else -1
    return 0


def is_over():
    return score() != 0 or EMPTY not in board


def free_squares():
    return [square for square in order if board[square] == EMPTY]


def other(player):
    return "O" if player == "X" else "X"


def worst_for(player):
    return -INFINITY if player == "X" else INFINITY


def better_for(player, a, b):
    return max(a, b) if player == "X" else min(a, b)


# region listing
def rate(player, alpha, beta):
    if is_over():  # @full
        report(board)  # @solution
        return score()  # @done

    best = worst_for(player)  # @worst
    moves = free_squares()  # @choose
    for i in range(len(moves)):  # @loop
        square = moves[i]  # @pick
        board[square] = player  # @mark
        value = rate(other(player), alpha, beta)  # @recurse
        board[square] = EMPTY  # @unmark
        best = better_for(player, best, value)  # @keep
        if player == "X":  # @side
            alpha = max(alpha, best)  # @alpha
        else:
            beta = min(beta, best)  # @beta

        if alpha >= beta: return best  # @cut

    return best  # @end
# endregion


print("Result:", rate(turn, -INFINITY, INFINITY))
