# search=backtrack board=null finding=missing-unmark marks=any solutions=any
def permute(nums):
    res = []
    def backtrack(path):
        if len(path) == len(nums):
            res.append(path[:])
            return
        for n in nums:
            if n not in path:
                path.append(n)
                backtrack(path)
                path.pop
    backtrack([])
    return res

print(permute([1, 2, 3]))
