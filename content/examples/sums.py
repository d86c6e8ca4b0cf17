# Every way to pay a sum with these coins.
def sums(coins, goal):
    found, picked = [], []

    def pay(start, left):
        if left == 0:
            found.append(picked[:])
        if left <= 0:
            return
        for i in range(start, len(coins)):
            picked.append(coins[i])
            pay(i, left - coins[i])
            picked.pop()

    pay(0, goal)
    return found


print(sums([2, 3, 5], 8))
