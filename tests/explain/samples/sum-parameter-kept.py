# search=search board=null finding=missing-unmark marks=any solutions=any
def combination_sum(nums, target):
    out = []

    def search(start, path, total):
        if total == target:
            out.append(path[:])
            return
        if total > target:
            return
        for i in range(start, len(nums)):
            path.append(nums[i])
            total += nums[i]
            search(i, path, total)
            path.pop()

    search(0, [], 0)
    return out

print(combination_sum([2, 3, 5], 8))
