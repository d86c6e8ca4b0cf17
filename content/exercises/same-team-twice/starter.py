def teams(people, size):
    found = []
    team = []

    def extend(start):
        if len(team) == size:
            found.append(team.copy())  # @solution
            return
        for i in range(start, len(people)):
            team.append(people[i])  # @mark
            extend(start + 1)
            team.pop()  # @unmark

    extend(0)
    return found
