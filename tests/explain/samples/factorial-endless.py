# search=fact board=null finding=endless
def fact(n):
    return n * fact(n - 1)

print(fact(4))
