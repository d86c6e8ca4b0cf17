from collections import defaultdict
class Graph:
    def __init__(self):
        self.adj = defaultdict(list)
    def add(self, a, b):
        self.adj[a].append(b)
        self.adj[b].append(a)
    def neighbours(self, u):
        return self.adj[u]
def count(g, u, goal, seen):
    if u == goal:
        return 1
    seen.add(u)
    total = 0
    for v in g.neighbours(u):
        if v not in seen:
            total += count(g, v, goal, seen)
    seen.remove(u)
    return total
g = Graph()
for i in range(25):
    if i % 5 < 4: g.add(i, i + 1)
    if i < 20: g.add(i, i + 5)
for _ in range(3):
    print(count(g, 0, 24, set()))
