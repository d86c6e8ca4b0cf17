"""The module's docstring."""
from __future__ import annotations
from math import *
import functools, inspect, sys

limit: int = 3
print(__doc__, __name__, floor(2.5))

def shapes(a, b=2, /, c=3, *rest, d, e=5, **more) -> list[int]:
    """Has every kind of parameter."""
    return [a, b, c, rest, d, e, more]

print(shapes(1, d=4), shapes(1, 2, 3, 4, d=5, z=6), shapes.__doc__, inspect.signature(shapes))
for bad in (lambda: shapes(), lambda: shapes(1), lambda: shapes(1, 2, 3, c=1, d=1), lambda: limit()):
    try:
        bad()
    except TypeError as error:
        print(error)

def grows(item, seen=[]):
    seen.append(item)
    return seen
grows(1), grows(2)
print(grows(3), list(map(grows, [4])))

def counter():
    count = 0
    def bump(by=1):
        nonlocal count
        count += by
        return count
    class Inner:
        def method(self): return bump()
    return bump, Inner
bump, Inner = counter()
print(bump(), bump(5), Inner().method(), bump.__qualname__, Inner.__qualname__, Inner.method.__qualname__)

def logged(function):
    @functools.wraps(function)
    def wrapper(*args):
        print("enter", function.__name__, args)
        return function(*args)
    return wrapper

@logged
@logged
def factorial(n):
    return 1 if n < 2 else n * factorial(n - 1)
print(factorial(3), factorial.__name__, factorial.__wrapped__.__name__)

@functools.cache
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)
@functools.lru_cache(maxsize=2)
def small(n):
    return 1 if n < 2 else small(n - 2) + small(n - 1) + small(n // 3)
print(fibonacci(60), fibonacci.cache_info(), small(9), small.cache_info())
fibonacci.cache_clear()
print(list(map(fibonacci, range(5))), fibonacci.cache_info(), fibonacci.cache_parameters())

adders = [lambda x, k=k: x + k for k in range(3)]
down = lambda n: [n] + down(n - 1) if n else []
print([add(10) for add in adders], down(3), down.__name__, (lambda: (y := 2) * y)())
print(sorted([3, 1, 2], key=lambda v: -v), functools.reduce(lambda a, b: a * b, [2, 3, 4]))
print(functools.partial(shapes, 1, d=0)(9))

def first(iterator):
    return next(iterator)
def passes_on():
    return first(iter([]))
try:
    passes_on()
except StopIteration:
    print("stopped")
print(list(map(first, [iter([1]), iter([]), iter([2])])))

def tidy(n):
    try:
        if n: return "returned"
        raise KeyError(n)
    except KeyError as error:
        return repr(error)
    finally:
        print("finally", n)
print(tidy(0), tidy(1))

def early():
    return late()
try:
    early()
except NameError as error:
    print(error)
def late(): pass
print(early())

def endless(n):
    return endless(n + 1)
try:
    endless(0)
except RecursionError as error:
    print(error, sys.getrecursionlimit())
sys.setrecursionlimit(5000)
def deep(n):
    return 0 if n == 0 else 1 + deep(n - 1)
print(deep(4000))
print(f"{deep(2)!r:>4} {deep(1)=}", {deep(k): deep(k + 1) for k in range(2)})
try:
    print(limt)
except NameError as error:
    print(error)
try:
    pass
    next(late() for _ in ())
finally:
    print("on the way out")
