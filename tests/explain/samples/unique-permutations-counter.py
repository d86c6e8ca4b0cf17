# search=go board=null marks=34 solutions=12
from collections import Counter

def permute_unique(nums):
    results = []

    def go(comb, counter):
        if len(comb) == len(nums):
            results.append(list(comb))
            return
        for num in counter:
            if counter[num] > 0:
                comb.append(num)
                counter[num] -= 1
                go(comb, counter)
                comb.pop()
                counter[num] += 1

    go([], Counter(nums))
    return results

print(permute_unique([1, 1, 2, 3]))
