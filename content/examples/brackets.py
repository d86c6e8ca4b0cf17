# Every way to balance three pairs of brackets. The tree shows them all.
# Nothing needs taking back here: each call has a string of its own.
def brackets(text, to_open, to_close):
    if to_open == 0 and to_close == 0:
        print(text)
        return 1
    count = 0
    if to_open > 0:
        count += brackets(text + "(", to_open - 1, to_close + 1)
    if to_close > 0:
        count += brackets(text + ")", to_open, to_close - 1)
    return count


print(brackets("", 3, 0), "ways")
