def colour_map(neighbours, colours):
    painted = [None] * len(neighbours)

    def paint(country):
        if country == len(neighbours):
            return True

        for colour in range(colours):
            if any(painted[other] == colour for other in neighbours[country]):
                continue
            painted[country] = colour  # @mark
            if paint(country + 1):
                return True
            painted[country] = None  # @unmark
        return False

    return painted if paint(0) else None
