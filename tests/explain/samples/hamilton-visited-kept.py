# search=extend board=null finding=missing-unmark marks=4 solutions=1
class Graph:
    def __init__(self, edges, n):
        self.adj = [[] for _ in range(n)]
        for u, v in edges:
            self.adj[u].append(v)
            self.adj[v].append(u)
        self.n = n

    def extend(self, path, visited):
        if len(path) == self.n:
            print(path)
            return
        for v in self.adj[path[-1]]:
            if not visited[v]:
                visited[v] = True
                path.append(v)
                self.extend(path, visited)
                path.pop()

g = Graph([(0, 1), (1, 2), (2, 3), (3, 4), (4, 0), (1, 3), (0, 2)], 5)
g.extend([0], [True, False, False, False, False])
