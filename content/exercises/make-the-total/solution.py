def stamp_sets(values, total):
    found = []
    stamps = []

    def extend(start, missing):
        if missing < 0:
            return
        if missing == 0:
            found.append(stamps.copy())  # @solution
            return
        for i in range(start, len(values)):
            stamps.append(values[i])  # @mark
            extend(i, missing - values[i])
            stamps.pop()  # @unmark

    extend(0, total)
    return found
