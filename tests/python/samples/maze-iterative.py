size = int(input())
stack = [((0, 0), {(0, 0)})]
routes = 0
while stack:
    (x, y), seen = stack.pop()
    if (x, y) == (size - 1, 3):
        routes += 1
        continue
    for step in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= step[0] < size and 0 <= step[1] < 4 and step not in seen:
            stack.append((step, seen | {step}))
print(routes)
