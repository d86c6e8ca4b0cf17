"""Generators that use `yield from`, which an asynchronous generator cannot.

The twin of one is a coroutine, and `yield from` is `await`. A value goes out along the chain of
awaits just as a pause does, and `drive` tells the two apart: a value comes in a tuple.
"""

from collections.abc import AsyncGenerator, Awaitable
from collections.abc import Generator as Steps
from types import CoroutineType, coroutine
from typing import Any

from .generators import Body, Generator, iterate, keep, result_of, resume
from .machine import DEPTH, SHIFT, WAITING, registers

type Twin = CoroutineType[Any, Any, Any]


@coroutine
def hand_out(message: object) -> Steps[Any, Any, Any]:
    return (yield message)


def shift(frames: int) -> int:
    """Puts frames back on the stack, or takes them off. Gives the depth before."""
    registers[WAITING] = frames
    bool(SHIFT)
    return registers[DEPTH]


async def drive(twin: Twin) -> AsyncGenerator[Any, Any]:
    value: object = None
    error: BaseException | None = None
    base = shift(0)
    while True:
        try:
            message = twin.send(value) if error is None else twin.throw(error)
        except StopIteration as ended:
            keep(ended.value)
            return
        if type(message) is not tuple:
            value, error = await hand_out(message), None
            continue
        frames = shift(0) - base
        shift(-frames)
        try:
            value, error = (yield message[0]), None
        except BaseException as thrown:
            value, error = None, thrown
        base = shift(frames)


def delegator(twin: Twin) -> Generator:
    return Generator(drive(twin), twin)


def delegate(source: Any, is_fresh: bool) -> Awaitable[Any]:
    """Nothing else can hold a generator that is fresh from its call, so it needs no driver."""
    if is_fresh and type(source) is Generator and source.twin:
        return source.twin
    inner: Any = iterate(source)
    return relay(inner)


async def relay(inner: Body) -> object:
    value: object = None
    error: BaseException | None = None
    while True:
        try:
            given = await resume(inner, value, error)
        except StopAsyncIteration:
            return result_of(inner)
        try:
            value, error = await hand_out((given,)), None
        except BaseException as thrown:
            value, error = None, thrown
