"""Forms of the built-ins that consume a generator, which let it pause.

Each takes the built-in, and then the asynchronous generator.
"""

from collections.abc import AsyncGenerator, Awaitable, Callable
from itertools import count, islice
from operator import gt, index, lt
from typing import Any

from .generators import Body, Generator, result_of

MISSING: Any = object()


async def drain(source: Any) -> Any:
    return [one async for one in source.body] if type(source) is Generator else source


async def after_draining(function: Any, source: Body, /, *args: Any, **named: Any) -> Any:
    return function([one async for one in source], *args, **named)


async def decide(function: Any, source: Body) -> bool:
    decisive = function is any
    async for one in source:
        if bool(one) is decisive:
            return decisive
    return not decisive


async def take(_: Any, source: Body, default: Any = MISSING) -> Any:
    async for one in source:
        return one
    if default is not MISSING:
        return default
    result = result_of(source)
    raise StopIteration if result is None else StopIteration(result)


async def gather(_: Any, source: Body) -> set[Any]:
    return {one async for one in source}


async def extend(method: Any, source: Body) -> None:
    async for one in source:
        method((one,))


async def total(_: Any, source: Body, start: Any = 0) -> Any:
    # Only `sum` itself adds floats with its exact rounding, so they wait for it.
    waiting: list[Any] = []
    async for one in source:
        if type(one) is int and type(start) is int and not waiting:
            start += one
        elif type(one) in (bool, int, float):
            waiting.append(one)
        else:
            start = sum([*waiting, one], start)
            waiting.clear()
    return sum(waiting, start)


async def extreme(function: Any, source: Body, *, key: Any = None, **named: Any) -> Any:
    beats: Any = gt if function is max else lt
    best = best_score = MISSING
    async for one in source:
        score = one if key is None else key(one)
        if best is MISSING or beats(score, best_score):
            best, best_score = one, score
    return function((), **named) if best is MISSING else best


async def numbered(_: Any, source: Body, start: int = 0) -> Any:
    numbers = count(index(start))
    return Generator((next(numbers), one) async for one in source)


async def sliced(_: Any, source: Body, *bounds: Any) -> Any:
    if len(bounds) != 1 or type(bounds[0]) is not int or bounds[0] <= 0:
        return islice(Generator(source), *bounds)

    async def first(left: int) -> AsyncGenerator[Any]:
        async for one in source:
            yield one
            left -= 1
            if left == 0:
                return

    return Generator(first(bounds[0]))


# By the qualified name of the built-in.
CONSUMERS: dict[str, Callable[..., Awaitable[Any]]] = {
    **dict.fromkeys(("list", "tuple", "sorted", "str.join"), after_draining),
    **dict.fromkeys(("any", "all"), decide),
    **dict.fromkeys(("min", "max"), extreme),
    "next": take,
    "set": gather,
    "sum": total,
    "list.extend": extend,
    "enumerate": numbered,
    "islice": sliced,
}
