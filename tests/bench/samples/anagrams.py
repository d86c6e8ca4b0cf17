from collections import Counter


def anagrams(word):
    left, found = Counter(word), []

    def build(prefix):
        if len(prefix) == len(word):
            found.append(prefix)
            return
        for letter in sorted(left):
            if left[letter]:
                left[letter] -= 1
                build(prefix + letter)
                left[letter] += 1

    build("")
    return found


print(len(anagrams("bookkeeper")))
