def can_win(stones, takes):
    # Is there a move that leaves your opponent unable to win?

    return False
