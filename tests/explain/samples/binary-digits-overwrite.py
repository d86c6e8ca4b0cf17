# search=fill board=null marks=any solutions=27
digits = [0] * 3

def fill(i):
    if i == 3:
        print(digits)
        return
    for d in range(3):
        digits[i] = d
        fill(i + 1)

fill(0)
