# search=add_up board=null finding=result-ignored
def add_up(nums):
    if not nums:
        return 0
    nums[0] + add_up(nums[1:])

print(add_up([4, 5, 6]))
