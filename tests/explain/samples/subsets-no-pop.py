# search=pick board=null finding=missing-unmark solutions=8
def pick(items, i, cur, out):
    if i == len(items):
        out.append(cur.copy())
        return
    cur.append(items[i])
    pick(items, i + 1, cur, out)
    pick(items, i + 1, cur, out)

out = []
pick("abc", 0, [], out)
print(out)
