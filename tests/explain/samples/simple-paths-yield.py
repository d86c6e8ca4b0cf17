# search=paths board=null solutions=4
graph = {"A": "BC", "B": "ACD", "C": "ABD", "D": "BCE", "E": "D"}

def paths(node, goal, trail=()):
    trail = trail + (node,)
    if node == goal:
        yield trail
        return
    for nxt in graph[node]:
        if nxt not in trail:
            yield from paths(nxt, goal, trail)

for p in paths("A", "E"):
    print(" -> ".join(p))
