"""Finds the form of a callable that can be awaited.

A twin is kept among its function's keyword defaults, which `functools.wraps` does not copy.
"""

import functools
from collections.abc import AsyncIterator, Awaitable, Callable
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any

from .consumers import CONSUMERS
from .generators import Generator
from .machine import LEAVE, TWINS, atomic

type Twin = Callable[..., Awaitable[Any]]

native_cache: Any = vars(functools)["_lru_cache_wrapper"]
make_key: Any = vars(functools)["_make_key"]


def pair(function: Any, twin: Any) -> Any:
    twin.__defaults__ = function.__defaults__
    twin.__kwdefaults__ = function.__kwdefaults__
    function.__kwdefaults__ = {**(function.__kwdefaults__ or {}), "$": twin}
    return function


def link(function: FunctionType) -> FunctionType:
    code = TWINS[id(function.__code__)]
    cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
    closure = tuple([cells[name] for name in code.co_freevars])
    return pair(function, FunctionType(code, function.__globals__, closure=closure))


def twin_of(function: Any) -> Twin | None:
    return (function.__kwdefaults__ or {}).get("$") if type(function) is FunctionType else None


async def once(body: AsyncIterator[Any]) -> Any:
    """Runs the twin of a lambda."""
    try:
        return await anext(body)
    except BaseException:
        bool(LEAVE)
        raise


def step(callee: Any) -> Twin:
    kind: type = type(callee)
    function = callee.__func__ if kind is MethodType else callee
    if type(function) is FunctionType and (twins := function.__kwdefaults__) and "$" in twins:
        return twins["$"] if function is callee else MethodType(twins["$"], callee.__self__)
    return functools.partial(call_other, callee)


async def call_other(callee: Any, /, *args: Any, **named: Any) -> Any:
    kind: type = type(callee)
    if args and type(args[0]) is Generator and kind in (BuiltinFunctionType, type):
        is_ours = callee.__module__ in (None, "builtins", "itertools")
        if is_ours and (consume := CONSUMERS.get(callee.__qualname__)):
            return await consume(callee, args[0].body, *args[1:], **named)
    if kind is BuiltinFunctionType:
        return callee(*args, **named)
    if kind is functools.partial:
        return await step(callee.func)(*callee.args, *args, **{**callee.keywords, **named})
    if twin := twin_of(special(kind, "__call__")):
        return await twin(callee, *args, **named)
    is_class = special(kind, "__call__") is vars(type)["__call__"]
    if is_class and callee.__new__ is object.__new__ and (twin := twin_of(callee.__init__)):
        instance: Any = object.__new__(callee)
        if (result := await twin(instance, *args, **named)) is not None:
            raise TypeError(f"__init__() should return None, not '{type(result).__name__}'")
        return instance
    return callee(*args, **named)


def special(kind: type, name: str) -> Any:
    for base in kind.__mro__:
        if name in base.__dict__:
            return base.__dict__[name]
    return None


def cached(function: Any, maxsize: int | None, typed: bool, info: Any) -> Any:
    """Stands in for the C code behind `functools.cache`, which cannot wait for a miss."""
    compute = twin_of(function)
    if compute is None:
        return native_cache(function, maxsize, typed, info)
    results: dict[Any, Any] = {}
    hits = misses = 0

    async def twin(*args: Any, **named: Any) -> Any:
        nonlocal hits, misses
        if named or typed:
            key = make_key(args, named, typed)
        else:
            key = args[0] if len(args) == 1 and type(args[0]) in (int, str) else args
        if maxsize != 0 and key in results:
            hits += 1
            if maxsize is not None:
                results[key] = results.pop(key)
            return results[key]
        misses += 1
        result = await (compute(*args, **named) if named else compute(*args))
        if maxsize != 0:
            results.setdefault(key, result)
        if maxsize and len(results) > maxsize:
            del results[next(iter(results))]
        return result

    def clear() -> None:
        nonlocal hits, misses
        results.clear()
        hits = misses = 0

    def wrapper(*args: Any, **named: Any) -> Any:
        return atomic(twin(*args, **named))

    vars(wrapper).update(
        cache_clear=clear,
        cache_info=lambda: info(hits, misses, maxsize, len(results)),
    )
    return pair(wrapper, twin)
