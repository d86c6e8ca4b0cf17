def count_queens(size):
    columns = []

    def is_attacked(x, y):
        for row in range(y):
            apart = abs(columns[row] - x)
            if apart == 0 or apart == y - row:
                return True
        return False

    def place(y):
        if y == size:
            return 1

        count = 0
        for x in range(size):
            if is_attacked(x, y):
                continue
            columns.append(x)  # @mark
            count += place(y + 1)
            columns.pop()  # @unmark
        return count

    return place(0)
