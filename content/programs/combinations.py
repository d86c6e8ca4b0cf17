# region input
items = ["a", "b", "c", "d"]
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
        picked.append(items[i])  # @mark
        choose(i + 1)  # @recurse
        picked.pop()  # @unmark

    return  # @end
# endregion


choose(0)
print("Result:", found)
