# search=solve board=null finding=missing-unmark marks=any solutions=any
def solve(nums, target, start, path):
    if target == 0:
        return True
    for i in range(start, len(nums)):
        path.append(nums[i])
        if nums[i] > target:
            continue
        if solve(nums, target - nums[i], i + 1, path):
            return True
        path.pop()
    return False

path = []
print(solve([8, 6, 7, 5, 3], 16, 0, path), path)
