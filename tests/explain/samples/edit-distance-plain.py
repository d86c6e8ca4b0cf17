# search=dist board=null finding=repeated-work solutions=any
def dist(a, b):
    if not a:
        return len(b)
    if not b:
        return len(a)
    if a[0] == b[0]:
        return dist(a[1:], b[1:])
    return 1 + min(dist(a[1:], b), dist(a, b[1:]), dist(a[1:], b[1:]))

print(dist("kitten", "sprang"))
