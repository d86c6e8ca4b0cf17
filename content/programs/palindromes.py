# region input
word = "noon"
# endregion

pieces = []
found = []


def is_palindrome(piece):
    return piece == piece[::-1]


# region listing
def cut(start):
    if start == len(word):  # @full
        found.append(pieces.copy())  # @solution
        return  # @done

    for end in range(start + 1, len(word) + 1):  # @loop
        piece = word[start:end]  # @piece
        if is_palindrome(piece):  # @test
            pieces.append(piece)  # @mark
            cut(end)  # @recurse
            pieces.pop()  # @unmark

    # Every length has been tried.
    return  # @end
# endregion


cut(0)
print("Result:", found)
