def count_walks(east, south):
    if east == 0 or south == 0:
        return 1
    return count_walks(east - 1, south) + count_walks(east, south - 1)
