def count_loads(weights, target):
    def choose(index, missing):
        if index == len(weights):
            return 1 if missing == 0 else 0

        taken = choose(index + 1, missing - weights[index])
        skipped = choose(index + 1, missing)
        return taken + skipped

    return choose(0, target)
