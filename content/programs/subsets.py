# region input
items = ["a", "b", "c"]
# endregion

picked = []
found = []


# region listing
def decide(i):
    if i == len(items):  # @full
        found.append(picked.copy())  # @solution
        return  # @done

    picked.append(items[i])  # @mark
    decide(i + 1)  # @take
    picked.pop()  # @unmark
    decide(i + 1)  # @skip
    return  # @end
# endregion


decide(0)
print("Result:", found)
