def can_win(stones, takes):
    for take in takes:
        if take <= stones and not can_win(stones - take, takes):
            return True
    return False
