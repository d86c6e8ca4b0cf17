# search=ways board=null finding=repeated-work marks=any solutions=any
memo = {}

def ways(left):
    if left < 2:
        return 1
    if left in memo:
        return memo[left]
    total = ways(left - 1) + ways(left - 2)
    return total

print(ways(14))
