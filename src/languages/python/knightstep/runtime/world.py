"""Sets up the interpreter, once, so that all of a run's state lies in its heap."""

import builtins
import functools
import io
import random
import sys
import time
import warnings
from types import BuiltinFunctionType, ModuleType
from typing import Any

from . import calls, consumers, delegation, disguises, files, generators, identity, machine
from .machine import LIMIT, SLEPT, registers

MAX_DEPTH = 10_000
# These lead out of the heap.
OUTSIDE = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "ctypes", "_ctypes")

native_limit = sys.setrecursionlimit
concluded: list[object] = [None]


def set_limit(limit: int) -> None:
    """The host counts the reader's frames. Python's own limit leaves room for ours between them."""
    if limit < 1:
        raise ValueError("recursion limit must be greater or equal than 1")
    registers[LIMIT] = limit
    native_limit(4 * min(max(limit, 1000), MAX_DEPTH))


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    registers[SLEPT] = min(registers[SLEPT] + round(seconds * 1000), 2**31 - 1)


def visible(names: Any) -> Any:
    """What `locals()` or `dir()` gave, less our own names."""
    for name in [one for one in names if one.startswith("$")]:
        names.remove(name) if type(names) is list else names.pop(name)
    return names


def ignore(*_: object, **__: object) -> None:
    pass


SUPPORT: dict[str, object] = {
    "built-in": BuiltinFunctionType,
    **{f"consume {name}": consume for name, consume in consumers.CONSUMERS.items()},
    "atomic": machine.atomic,
    "conclude": functools.partial(concluded.__setitem__, 0),
    "conclusion": functools.partial(concluded.__getitem__, 0),
    "delegator": delegation.delegator,
    "delegate": delegation.delegate,
    "hand out": delegation.hand_out,
    "drain": consumers.drain,
    "enter": machine.ENTER,
    "export": machine.export,
    "generator": generators.Generator,
    "id": identity.identity,
    "iterate": generators.iterate,
    "keep": generators.keep,
    "leave": machine.LEAVE,
    "link": calls.link,
    "never": False,
    "once": calls.once,
    "pair": calls.pair,
    "pause": machine.pause,
    "resume": machine.RESUME,
    "RuntimeError": RuntimeError,
    "serial": machine.serial,
    "steady": identity.steady,
    "step": calls.step,
    "type": type,
    "undisguise": disguises.undisguise,
    "visible": visible,
}


def stream(descriptor: int, errors: str) -> io.TextIOWrapper[io.FileIO]:
    """Unbuffered, so that output belongs to the step that printed it."""
    raw = io.FileIO(descriptor, "w", closefd=False)
    return io.TextIOWrapper(raw, "utf-8", errors, write_through=True)


def replace(module: ModuleType, **members: object) -> None:
    for name, member in members.items():
        setattr(module, name, member)


def set_up() -> None:
    for name, value in SUPPORT.items():
        machine.export(f"${name}", value)
    stdout, stderr = stream(1, "strict"), stream(2, "backslashreplace")
    replace(
        sys,
        stdout=stdout,
        stderr=stderr,
        __stdout__=stdout,
        __stderr__=stderr,
        setrecursionlimit=set_limit,
        getrecursionlimit=lambda: registers[LIMIT],
        breakpointhook=ignore,
        dont_write_bytecode=True,
    )
    replace(builtins, open=files.open_file)
    replace(io, open=files.open_file)
    replace(functools, _lru_cache_wrapper=calls.cached)
    replace(time, sleep=sleep)
    set_limit(1000)
    sys.set_asyncgen_hooks(None, generators.finalise)
    random.seed(0)
    # That is a generator which was never started.
    warnings.filterwarnings("ignore", "coroutine .* was never awaited")

    sys.path[:] = [path for path in sys.path if path.startswith("/lib/python")]
    sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type)]
    modules: dict[str, Any] = sys.modules
    for name in [*OUTSIDE, *modules]:
        if name.partition(".")[0] in OUTSIDE:
            modules[name] = None
