# search=paths board=null finding=repeated-work solutions=any
cache = {}

def paths(m, n):
    if m == 1 or n == 1:
        return 1
    total = paths(m - 1, n) + paths(m, n - 1)
    cache[(m, n)] = total
    return total

print(paths(6, 6))
