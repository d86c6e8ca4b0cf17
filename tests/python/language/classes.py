import copy, heapq, pickle
from abc import ABC, abstractmethod
from collections import Counter, defaultdict, deque, namedtuple
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

class Shape(ABC):
    made = 0
    def __init__(self, name):
        Shape.made += 1
        self.name = name
        self.__secret = self.__twice(2)
    def __twice(self, n): return 2 * n
    @abstractmethod
    def area(self): ...
    def describe(self): return f"{self.name} {self.area()} {self.__secret}"
    @property
    def size(self): return self.area() + 1
    @staticmethod
    def unit(): return Square(1)
    @classmethod
    def named(cls): return cls.__name__

class Square(Shape):
    def __init__(self, side):
        super().__init__("square")
        self.side = side
    def area(self): return self.side ** 2
    def describe(self): return super().describe() + "!"
    def __lt__(self, other): return self.area() < other.area()
    def __repr__(self): return f"Square({self.side})"
    def __call__(self, by): return Square(self.side * by)

print(Square(3).describe(), Shape.unit().size, Square.named(), Square(2)(2), Shape.made)
heap = [Square(3), Square(1), Square(2)]
heapq.heapify(heap)
print(heap, sorted(heap), copy.deepcopy(heap[0]), pickle.loads(pickle.dumps(heap[1])))
for bad in (lambda: Shape("x"), lambda: Square(), lambda: Square(1).missing()):
    try: bad()
    except (TypeError, AttributeError) as error: print(error)

@dataclass(frozen=True, order=True)
class Cell:
    x: int
    y: int = 0
    def moved(self, by): return Cell(self.x + by, self.y)
@dataclass(slots=True)
class Bag:
    items: list = field(default_factory=lambda: [1])
print({Cell(1), Cell(0).moved(1), Cell(2, 3)}, Bag(), Bag.__hash__)

class Mixin:
    def twice(self): return [*self, *self]
class Pair(Mixin, tuple): pass
print(Pair((1, 2)), hash(Pair((1, 2))) == hash((1, 2)), Pair((1,)).twice())

class Colour(Enum):
    RED = 1
    BLUE = 2
    def other(self): return Colour(3 - self.value)
    def back(self): return self.other().other()
class Point(NamedTuple):
    x: int
    y: int
    def flipped(self): return Point(self.y, self.x)
print(list(Colour), Colour.RED.back(), Point(1, 2).flipped(), namedtuple("P", "a b")(1, 2))

class Guard:
    def __enter__(self): return self
    def __exit__(self, kind, error, trace):
        print("exit", kind)
        return kind is StopIteration
def guarded(n):
    with Guard():
        if n: return n
        next(iter(()))
    return "swallowed"
print(guarded(1), guarded(0))

def kind(value):
    match value:
        case Cell(x=0): return "origin"
        case [first, *rest] if kind(first) == "origin": return f"list of {len(rest) + 1}"
        case {"k": found}: return kind(found)
        case _: return "other"
print(kind([Cell(0), 1]), kind({"k": 1}))

class Stack[T](list[T]):
    def peek[U](self, default: U) -> T | U: return self[-1] if self else default
print(Stack([1]).peek(0), Counter("banana").most_common(2), deque("ab"), Fraction(1, 3) * 6)
print({"pear", "fig", "plum", "lime"}, defaultdict(lambda: 7)["x"], 1e22, 7 / 2, 2 ** 70)

class Wrong(Exception):
    def __str__(self): return "in my own words"
def fail():
    try:
        [].pop()
    except IndexError as error:
        raise Wrong() from error
fail()

class Bag:
    def __init__(self): self.items = []
    def add(self, item): self.items.append(item)
    def pop(self): return self.items.pop()
def fill(*holders):
    for holder in holders:
        holder.add(1)
        holder.add(2)
    print([holder.pop() for holder in holders], holders[0].pop(), sorted(locals()))
fill(Bag(), set())
