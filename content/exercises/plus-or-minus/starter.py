def count_signs(numbers, target):
    def choose(index, total):
        # Has every number got a sign? If not, try both for numbers[index].

        return 0

    return choose(0, 0)
