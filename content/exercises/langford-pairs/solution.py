def count_rows(n):
    row = [0] * (2 * n)

    def place(k):
        if k == 0:
            return 1  # @solution
        count = 0
        for i in range(len(row) - k - 1):
            if row[i] != 0 or row[i + k + 1] != 0:
                continue
            row[i] = row[i + k + 1] = k  # @mark
            count += place(k - 1)
            row[i] = row[i + k + 1] = 0  # @unmark
        return count

    return place(n)
