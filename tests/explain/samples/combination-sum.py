# search=go board=null marks=22 solutions=3
def sums(coins, goal):
    found, picked = [], []

    def go(start, left):
        if left == 0:
            found.append(picked[:])
        if left <= 0:
            return
        for i in range(start, len(coins)):
            picked.append(coins[i])
            go(i, left - coins[i])
            picked.pop()

    go(0, goal)
    return found

print(sums([2, 3, 5], 8))
