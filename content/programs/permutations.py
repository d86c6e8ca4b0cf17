# region input
items = ["a", "b", "c"]
# endregion

used = [False] * len(items)
picked = []
found = []


# region listing
def arrange():
    if len(picked) == len(items):  # @full
        found.append(picked.copy())  # @solution
        return  # @done

    for i in range(len(items)):  # @loop
        if not used[i]:  # @test
            used[i] = True  # @use
            picked.append(items[i])  # @mark
            arrange()  # @recurse
            picked.pop()  # @drop
            used[i] = False  # @unmark

    # Every item has been tried.
    return  # @end
# endregion


arrange()
print("Result:", found)
