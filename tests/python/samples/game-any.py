def wins(heaps):
    return any(
        not wins(heaps[:i] + (heap - taken,) + heaps[i + 1 :])
        for i, heap in enumerate(heaps)
        for taken in range(1, heap + 1)
    )

size = int(input())
print([wins((size, size - 1, third)) for third in range(3)])
