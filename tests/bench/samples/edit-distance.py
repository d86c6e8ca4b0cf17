from functools import lru_cache
a, b = "intention" * 12, "execution" * 12
for k in range(12):
    @lru_cache(maxsize=None)
    def dist(i, j):
        if i == 0 or j == 0:
            return i + j
        return min(dist(i - 1, j) + 1, dist(i, j - 1) + 1, dist(i - 1, j - 1) + (a[i - 1] != b[j - 1]))
    print(dist(len(a), len(b)))
