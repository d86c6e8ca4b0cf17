# search=backtrack board=null finding=not-copied marks=15 solutions=6
class Solution:
    def permute(self, nums):
        self.ans = []
        self.backtrack(nums, 0)
        return self.ans

    def backtrack(self, nums, first):
        if first == len(nums):
            self.ans.append(nums)
            return
        for i in range(first, len(nums)):
            nums[first], nums[i] = nums[i], nums[first]
            self.backtrack(nums, first + 1)
            nums[first], nums[i] = nums[i], nums[first]

print(Solution().permute([1, 2, 3]))
