def arrangements(items):
    found = []
    order = []

    def extend():
        if len(order) == len(items):
            found.append(order.copy())  # @solution
            return
        for item in items:
            if item in order:
                continue
            order.append(item)  # @mark
            extend()
            order.pop()  # @unmark

    extend()
    return found
