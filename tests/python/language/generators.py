import contextlib, itertools, types

def permutations(items):
    if not items:
        yield []
    for i, item in enumerate(items):
        for rest in permutations(items[:i] + items[i + 1:]):
            yield [item] + rest

def subsets(n, chosen):
    if n == 0:
        yield chosen
        return
    yield from subsets(n - 1, chosen)
    chosen.append(n)
    yield from subsets(n - 1, chosen)
    chosen.pop()

print(list(permutations([1, 2, 3])), next(permutations([4, 5])), [*subsets(2, [])])
print(max(subsets(3, []), key=sum), sum(len(s) for s in subsets(3, [])), {tuple(s) for s in subsets(2, [])})
print(min(map(len, subsets(2, []))), sorted(permutations([2, 1]), reverse=True), dict(permutations([1, 2])))
for number, one in enumerate(itertools.islice(permutations([1, 2, 3]), 2), 1):
    print(number, one)
else:
    print("done")
a, b = permutations([7, 8])
print(a, b, list(zip(permutations([1, 2]), "xy")), [2, 1] in permutations([1, 2]))

def reaches(n):
    return n == 1 or any(reaches(n // d) for d in (2, 3) if n % d == 0)
def words(n):
    return (c + w for c in "ab" for w in words(n - 1)) if n else iter([""])
def tenth(n): return n / 10
print(reaches(36), reaches(14), all(reaches(n) for n in (2, 5)), ",".join(words(2)), sum(tenth(1) for _ in range(10)))
print(next((n for n in range(9) if tenth(n) > 5), "none"), sum(([tenth(n)] for n in range(2)), []))

def careful(name):
    try:
        yield 1
        yield 2
    finally:
        print("closed", name)
for _ in careful("by break"):
    break
held = careful("by hand")
print(next(held), isinstance(held, types.GeneratorType), type(held), iter(held) is held)
held.close()
print(next(held, "over"))

def counted(n):
    yield n
    return n * 2
def totals():
    total = (yield from counted(1)) + (yield from counted(2))
    yield from [total]
    return "end"
run = totals()
print(next(run), next(run), next(run))
try:
    next(run)
except StopIteration as stop:
    print(stop.value)

@contextlib.contextmanager
def placed(board, piece):
    board.append(piece)
    try:
        yield board
    except ValueError as error:
        print("caught", error)
    finally:
        board.pop()
board = []
with placed(board, 1), placed(board, 2) as now:
    print(now)
    raise ValueError("inside")

class Tree:
    def __init__(self, *children): self.children = children
    def __iter__(self):
        yield len(self.children)
        for child in self.children:
            yield from child
print(board, list(Tree(Tree(), Tree(Tree()))), [n for n in Tree(Tree())])

def broken():
    yield 1
    next(iter(()))
list(broken())
