# search=queens board=null solutions=4
def queens(n, cols=()):
    if len(cols) == n:
        yield cols
        return
    for c in range(n):
        if all(c != q and abs(c - q) != len(cols) - r for r, q in enumerate(cols)):
            yield from queens(n, cols + (c,))

print(len(list(queens(6))))
