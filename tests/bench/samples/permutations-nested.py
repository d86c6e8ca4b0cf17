def perms(items):
    if len(items) <= 1:
        yield items
        return
    for i, x in enumerate(items):
        for p in perms(items[:i] + items[i + 1:]):
            yield [x] + p
for _ in range(3):
    print(sum(1 for _ in perms(list(range(8)))))
