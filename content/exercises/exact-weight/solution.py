def count_loads(weights, target):
    def choose(index, missing, spare):
        if missing < 0 or missing > spare:
            return 0
        if index == len(weights):
            return 1

        weight = weights[index]
        taken = choose(index + 1, missing - weight, spare - weight)
        skipped = choose(index + 1, missing, spare - weight)
        return taken + skipped

    return choose(0, target, sum(weights))
