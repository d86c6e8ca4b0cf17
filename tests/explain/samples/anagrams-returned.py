# search=perms board=null solutions=any
def perms(word):
    if len(word) <= 1:
        return [word]
    result = []
    for i, letter in enumerate(word):
        for rest in perms(word[:i] + word[i + 1:]):
            result.append(letter + rest)
    return result

print(perms("tops"))
