# region input
items = ["a", "b", "c"]
# endregion

found = []


# region listing
def arrange(k):
    if k == len(items):  # @full
        found.append(items.copy())  # @solution
        return  # @done

    for i in range(k, len(items)):  # @loop
        items[k], items[i] = items[i], items[k]  # @mark
        arrange(k + 1)  # @recurse
        items[k], items[i] = items[i], items[k]  # @unmark

    return  # @end
# endregion


arrange(0)
print("Result:", found)
