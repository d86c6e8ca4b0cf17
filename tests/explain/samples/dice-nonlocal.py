# search=roll board=null solutions=12
def count_rolls(dice, target):
    count = 0

    def roll(left, total):
        nonlocal count
        if left == 0:
            if total == target:
                count += 1
            return
        for face in range(1, 5):
            roll(left - 1, total + face)

    roll(dice, 0)
    return count

print(count_rolls(3, 7))
