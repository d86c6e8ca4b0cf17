def count(size, limit):
    rows = [set() for _ in range(size)]
    columns = [set() for _ in range(size)]
    total = 0

    def fill(index):
        nonlocal total
        if index == size * size:
            total += 1
            return total == limit
        y, x = divmod(index, size)
        for digit in range(size):
            if digit in rows[y] or digit in columns[x]:
                continue
            rows[y].add(digit)
            columns[x].add(digit)
            if fill(index + 1):
                return True
            rows[y].remove(digit)
            columns[x].remove(digit)
        return False

    fill(0)
    return total

size = int(input())
print(count(size, size**5))
