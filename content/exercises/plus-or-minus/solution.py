def count_signs(numbers, target):
    def choose(index, total):
        if index == len(numbers):
            return 1 if total == target else 0

        plus = choose(index + 1, total + numbers[index])
        minus = choose(index + 1, total - numbers[index])
        return plus + minus

    return choose(0, 0)
