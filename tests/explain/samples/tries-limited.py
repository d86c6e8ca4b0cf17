# search=place board=null marks=53 solutions=10
queens = []
budget = 500
found = 0

def place(n):
    global budget, found
    if len(queens) == n:
        found += 1
        return
    for c in range(n):
        if budget == 0:
            return
        if all(c != q and abs(c - q) != len(queens) - r for r, q in enumerate(queens)):
            budget -= 1
            queens.append(c)
            place(n)
            queens.pop()

place(5)
print(found)
