import sys
from functools import cache

sys.setrecursionlimit(5000)

@cache
def ways(left, largest):
    if left == 0:
        return 1
    if left < 0 or largest == 0:
        return 0
    return ways(left - largest, largest) + ways(left, largest - 1)

size = int(input()) ** 2
print(ways(size, size))
