def makes_square(sticks):
    side = sum(sticks) // 4
    sides = [0] * 4

    def place(i):
        if i == len(sticks):
            return all(s == side for s in sides)
        for k in range(4):
            if sides[k] + sticks[i] <= side:
                sides[k] += sticks[i]
                if place(i + 1):
                    return True
                sides[k] -= sticks[i]
        return False

    return place(0)


print(makes_square([2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24]))
