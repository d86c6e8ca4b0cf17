# search=reach board=null finding=result-ignored marks=any solutions=any
graph = {1: [2, 3], 2: [4], 3: [5], 4: [], 5: []}

def reach(node, goal):
    if node == goal:
        return True
    found = False
    for nxt in graph[node]:
        found = reach(nxt, goal)
    return found

print(reach(1, 4))
