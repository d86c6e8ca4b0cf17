# search=helper board=null finding=missing-unmark marks=any solutions=8
def subsets(nums):
    output = []

    def helper(start, current):
        output.append(current[:])
        for i in range(start, len(nums)):
            current += [nums[i]]
            helper(i + 1, current)
            current = current[:-1]

    helper(0, [])
    return output

print(subsets([1, 2, 3]))
