# region input
first = 3
# endregion


# region listing
def countdown(n):
    if n == 0:  # @base
        print("Go!")  # @go
        return  # @done

    print(n)  # @down
    countdown(n - 1)  # @recurse
    return  # @end
# endregion


countdown(first)
