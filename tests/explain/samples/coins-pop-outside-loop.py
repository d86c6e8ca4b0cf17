# search=change board=null finding=missing-unmark marks=any solutions=4
def change(coins, amount, start, chosen, found):
    if amount == 0:
        found.append(tuple(chosen))
        return
    if amount < 0:
        return
    for k in range(start, len(coins)):
        chosen.append(coins[k])
        change(coins, amount - coins[k], k, chosen, found)
    chosen.pop()

found = []
change([1, 2, 5], 5, 0, [], found)
print(found)
