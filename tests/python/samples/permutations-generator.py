def orders(left, chosen):
    if not left:
        yield tuple(chosen)
    for item in sorted(left):
        left.remove(item)
        chosen.append(item)
        yield from orders(left, chosen)
        chosen.pop()
        left.add(item)

size = int(input())
print(sum(1 for order in orders(set(range(size)), []) if order[0] < order[-1]))
