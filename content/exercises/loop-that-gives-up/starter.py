def count_codes(length, highest):
    code = []
    count = 0
    digit = 0

    def extend():
        nonlocal count, digit
        if len(code) == length:
            count += 1  # @solution
            return
        digit = 1
        while digit <= highest:
            if not code or digit != code[-1]:
                code.append(digit)  # @mark
                extend()
                code.pop()  # @unmark
            digit += 1

    extend()
    return count
