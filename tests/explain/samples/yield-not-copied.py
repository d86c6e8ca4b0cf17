# search=choose board=null finding=not-copied marks=any solutions=any
def choose(n, k, start, picked):
    if len(picked) == k:
        yield picked
        return
    for i in range(start, n):
        picked.append(i)
        yield from choose(n, k, i + 1, picked)
        picked.pop()

print(list(choose(4, 2, 0, [])))
