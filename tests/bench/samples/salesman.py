import math

towns = {name: (ord(name) * 37 % 23, ord(name) * 11 % 19) for name in "ABCDEFGHIJ"}
best = math.inf


def visit(route, length, left):
    global best
    if length >= best:
        return
    if not left:
        best = min(best, length + math.dist(towns[route[-1]], towns[route[0]]))
        return
    for town in sorted(left):
        visit(route + [town], length + math.dist(towns[route[-1]], towns[town]), left - {town})


visit(["A"], 0, set(towns) - {"A"})
print(round(best, 3))
