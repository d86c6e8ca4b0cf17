def digit_sum(n):
    last = n % 10
    rest = n // 10

    if rest == 0:
        return last
    return last + digit_sum(rest)
