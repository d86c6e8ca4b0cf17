# search=colour board=null finding=missing-unmark marks=any solutions=any
edges = {0: [1, 2], 1: [0, 2, 3], 2: [0, 1, 3], 3: [1, 2]}
chosen = {}

def colour(v):
    if v == len(edges):
        print(chosen)
        return
    for c in "RGB":
        if all(chosen.get(w) != c for w in edges[v]):
            chosen[v] = c
            colour(v + 1)

colour(0)
