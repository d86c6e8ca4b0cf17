def count_tins(bottom):
    if bottom <= 0:
        return 0
    return bottom + count_tins(bottom - 2)
