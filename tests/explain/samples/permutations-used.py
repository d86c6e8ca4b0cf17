# search=backtrack board=null marks=15 solutions=6
def permute(nums):
    res, path, used = [], [], [False] * len(nums)
    def backtrack():
        if len(path) == len(nums):
            res.append(list(path))
            return
        for i, x in enumerate(nums):
            if not used[i]:
                used[i] = True
                path.append(x)
                backtrack()
                path.pop()
                used[i] = False
    backtrack()
    return res

print(permute([1, 2, 3]))
