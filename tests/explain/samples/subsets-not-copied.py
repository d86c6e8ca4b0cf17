# search=dfs board=null finding=not-copied marks=7 solutions=8
class Solution:
    def subsets(self, nums):
        self.res = []
        self.dfs(nums, 0, [])
        return self.res

    def dfs(self, nums, index, path):
        self.res.append(path)
        for i in range(index, len(nums)):
            path.append(nums[i])
            self.dfs(nums, i + 1, path)
            path.pop()

print(Solution().subsets([1, 2, 3]))
