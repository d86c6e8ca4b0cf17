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
            for row, column in enumerate(columns):
                if is_attacked(column, row):
                    return 0
            return 1

        count = 0
        for x in range(size):
            columns.append(x)  # @mark
            count += place(y + 1)
            columns.pop()  # @unmark
        return count

    return place(0)
