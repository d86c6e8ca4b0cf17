"""The reader's generators. Each wraps an asynchronous one, which can pause between two values.

Rewritten code iterates over that one directly. Built-ins see the wrapper, which gets each value
within one step.
"""

from collections.abc import AsyncGenerator, AsyncIterator, Iterable
from types import AsyncGeneratorType, GeneratorType
from typing import Any, Self

from .machine import RESUME, atomic

DRIVER = "drive"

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
    return value if is_readers(body) or body.ag_code.co_name == DRIVER else None


def close(body: Body) -> None:
    try:
        atomic(resume(body, None, GeneratorExit()))
    except GeneratorExit, StopAsyncIteration:
        return


def finalise(body: Any) -> None:
    code = body.ag_code
    if "$call" in code.co_varnames or code.co_name == DRIVER:
        close(body)


class Generator:
    __slots__ = ("__weakref__", "body", "twin")

    def __init__(self, body: Any, twin: Any = None) -> None:
        """`twin` runs the reader's code, where `body` only drives it: see delegation.py."""
        self.body: Body = body
        self.twin = twin

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        return self.send(None)

    def __repr__(self) -> str:
        return f"<generator object {(self.twin or self.body).__qualname__} at {id(self):#x}>"

    @property
    def __class__(self) -> type:  # pyright: ignore[reportIncompatibleMethodOverride]
        return GeneratorType

    def send(self, value: object) -> Any:
        return self.advance(value, None)

    def throw(self, error: BaseException | type[BaseException]) -> Any:
        error = error() if isinstance(error, type) else error
        if self.body.ag_frame is None:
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


async def items(source: Iterable[Any]) -> AsyncGenerator[Any]:
    for one in source:
        yield one


def iterate(source: Any) -> AsyncIterator[Any]:
    source = source if type(source) is Generator else iter(source)
    return source.body if type(source) is Generator else items(source)
