# search=assign board=null marks=6 solutions=1
neighbours = {
    "WA": ["NT", "SA"],
    "NT": ["WA", "SA", "Q"],
    "SA": ["WA", "NT", "Q", "NSW", "V"],
    "Q": ["NT", "SA", "NSW"],
    "NSW": ["Q", "SA", "V"],
    "V": ["SA", "NSW"],
}

def assign(assignment):
    if len(assignment) == len(neighbours):
        return assignment
    region = next(r for r in neighbours if r not in assignment)
    for colour in ("red", "green", "blue"):
        if all(assignment.get(n) != colour for n in neighbours[region]):
            assignment[region] = colour
            result = assign(assignment)
            if result is not None:
                return result
            del assignment[region]
    return None

print(assign({}))
