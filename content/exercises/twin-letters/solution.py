def anagrams(word):
    letters = sorted(word)
    used = [False] * len(letters)
    found = []

    def extend(text):
        if len(text) == len(letters):
            found.append(text)  # @solution
            return
        for i in range(len(letters)):
            if used[i]:
                continue
            if i > 0 and letters[i] == letters[i - 1] and not used[i - 1]:
                continue
            used[i] = True  # @mark
            extend(text + letters[i])
            used[i] = False  # @unmark

    extend("")
    return found
