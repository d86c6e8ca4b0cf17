def digit_sum(n):
    last = n % 10
    rest = n // 10

    # When is the answer known at once? Otherwise, what must be added to `last`?

    return last
