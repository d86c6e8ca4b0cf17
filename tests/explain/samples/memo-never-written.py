# search=ways board=null finding=repeated-work solutions=any
def climb(n):
    memo = {}

    def ways(k):
        if k in memo:
            return memo[k]
        if k <= 2:
            return k
        return ways(k - 1) + ways(k - 2)

    return ways(n)

print(climb(14))
