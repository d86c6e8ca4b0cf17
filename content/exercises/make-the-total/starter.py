def stamp_sets(values, total):
    found = []
    stamps = []

    def extend(start, missing):
        # Is `missing` zero, or below? If not, try each value from `start` on.
        pass

    extend(0, total)
    return found
