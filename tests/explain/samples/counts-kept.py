# search=build board=null finding=missing-unmark marks=any solutions=any
from collections import Counter

def arrangements(word):
    left = Counter(word)
    out = []

    def build(prefix):
        if len(prefix) == len(word):
            out.append(prefix)
            return
        for ch in left:
            if left[ch] == 0:
                continue
            left[ch] -= 1
            build(prefix + ch)

    build("")
    return out

print(arrangements("aabc"))
