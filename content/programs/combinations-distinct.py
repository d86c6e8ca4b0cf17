# Equal items must be next to each other.

# region input
items = ["a", "b", "b", "c"]
size = 2
# endregion

picked = []
found = []


# region listing
def choose(start):
    if len(picked) == size:  # @full
        found.append(picked.copy())  # @solution
        return  # @done

    for i in range(start, len(items)):  # @loop
        if i > start and items[i] == items[i - 1]:  # @same
            continue  # @skip

        picked.append(items[i])  # @mark
        choose(i + 1)  # @recurse
        picked.pop()  # @unmark

    return  # @end
# endregion


choose(0)
print("Result:", found)
