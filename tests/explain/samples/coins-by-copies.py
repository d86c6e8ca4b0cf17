# search=ways board=null solutions=any
def ways(coins, i, amount):
    if amount == 0:
        return 1
    if i == len(coins):
        return 0
    total = ways(coins, i + 1, amount)
    while amount >= coins[i]:
        amount -= coins[i]
        total += ways(coins, i + 1, amount)
    return total

print(ways([5, 2, 1], 0, 8))
