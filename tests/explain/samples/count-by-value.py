# search=count board=null finding=result-ignored marks=any solutions=any
def count(n, total):
    if n == 0:
        return total + 1
    if n < 0:
        return total
    count(n - 1, total)
    count(n - 2, total)
    return total

print(count(5, 0))
