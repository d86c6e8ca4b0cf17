def count_walks(east, south):
    # When is there only one way? Otherwise, what can the first block be?

    return 0
