"""The reader's generators. Each wraps an asynchronous one, which can pause between two values.

Rewritten code iterates over that one directly. Built-ins see the wrapper, which gets each value
within one step.
"""

from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Iterator
from types import AsyncGeneratorType, FunctionType, GeneratorType
from typing import Any, Self

from .machine import LEAVE, RESUME, atomic

type Body = AsyncGeneratorType[Any, Any]

# An asynchronous generator cannot return a value, so the last one to finish leaves it here.
kept: list[object] = [None]


def keep(value: object) -> None:
    kept[0] = value


def is_readers(body: Body) -> bool:
    return "$call" in body.ag_code.co_varnames


async def resume(body: Body, value: object, error: BaseException | None) -> Any:
    if error is None:
        return await body.asend(value)
    # The code after the `yield`, which would put the frame back on the stack, is skipped.
    if body.ag_suspended and is_readers(body):
        bool(RESUME)
    return await body.athrow(error)


def result_of(body: Body) -> object:
    value, kept[0] = kept[0], None
    return value if is_readers(body) or body.ag_code is delegating.__code__ else None


def close(body: Body) -> None:
    try:
        atomic(resume(body, None, GeneratorExit()))
    except GeneratorExit, StopAsyncIteration:
        return


def finalise(body: Any) -> None:
    if is_readers(body) or body.ag_code is delegating.__code__:
        close(body)


class Generator:
    __slots__ = ("__weakref__", "body", "function")

    def __init__(self, body: Body, function: FunctionType | None = None) -> None:
        self.body = body
        self.function = function

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        return self.send(None)

    def __repr__(self) -> str:
        return f"<generator object {(self.function or self.body).__qualname__} at {id(self):#x}>"

    @property
    def __class__(self) -> type:  # pyright: ignore[reportIncompatibleMethodOverride]
        return GeneratorType

    def send(self, value: object) -> Any:
        return self.advance(value, None)

    def throw(self, error: BaseException | type[BaseException]) -> Any:
        error = error() if isinstance(error, type) else error
        if self.body.ag_frame is None:  # pyright: ignore[reportUnnecessaryComparison]
            raise error
        return self.advance(None, error)

    def close(self) -> None:
        close(self.body)

    def advance(self, value: object, error: BaseException | None) -> Any:
        try:
            return atomic(resume(self.body, value, error))
        except StopAsyncIteration:
            result = result_of(self.body)
        raise StopIteration if result is None else StopIteration(result)


Generator.__name__ = Generator.__qualname__ = "generator"
Generator.__module__ = "builtins"


def generator(body: Any, function: FunctionType | None = None) -> Iterator[Any]:
    """A generator expression that awaits only in its first iterable is already an ordinary one."""
    return body if type(body) is GeneratorType else Generator(body, function)


async def items(source: Iterable[Any]) -> AsyncGenerator[Any]:
    for one in source:
        yield one


def iterate(source: Any) -> AsyncIterator[Any]:
    source = source if type(source) is Generator else iter(source)
    return source.body if type(source) is Generator else items(source)


class Delegation:
    """What `yield from` yields to `delegating`. The frame stays on the stack."""

    def __init__(self, source: object) -> None:
        self.inner: Any = iterate(source)


async def delegating(body: Body) -> AsyncGenerator[Any, Any]:
    """The whole of `yield from`: values, errors and the result pass both ways."""
    inner: Body | None = None
    value: object = None
    error: BaseException | None = None
    on_stack = False
    while True:
        try:
            if on_stack and inner is None:
                on_stack = False
                given = await (body.athrow(error) if error else body.asend(value))
            else:
                given = await resume(inner or body, value, error)
        except BaseException as raised:
            has_ended = isinstance(raised, StopAsyncIteration)
            if inner is None:
                if has_ended:
                    return
                raise
            value, error = (result_of(inner), None) if has_ended else (None, raised)
            inner = None
            continue
        if type(given) is Delegation:
            inner, value, error, on_stack = given.inner, None, None, True
            continue
        if inner:
            bool(LEAVE)
        try:
            value, error = (yield given), None
        except BaseException as thrown:
            value, error = None, thrown
        if inner:
            bool(RESUME)
