"""How a program talks to the host, which does all the counting (engine/meter.ts).

The host puts a function of its own in the slot that tests a Probe for truth. So `if probe:` is the
whole cost of a stop, and it is true only when the host wants a pause or has a question.
"""

import builtins
import sys
from array import array
from collections.abc import Awaitable, Callable, Generator
from itertools import count
from operator import eq, ge, gt, le, lt, ne
from types import CodeType, FrameType, coroutine
from typing import Any

from .disguises import undisguise

type Look = Callable[[FrameType, tuple[object, ...]], str]
type Condition = tuple[str, str, float]


class Probe(int):
    __slots__ = ()


# These numbers and registers are the same in engine/codes.ts.
ENTER, LEAVE, RESUME, DEPART, SHIFT, BEGIN_ATOMIC, END_ATOMIC = map(Probe, range(7))
FIRST_STOP = 8
REQUEST, STOP, IS_TRUE, MATCHES, LIMIT, SLEPT, STATUS, DEPTH, WAITING = range(9)
ASK, PAUSE, OVERFLOW = range(3)
registers = array("i", [0] * 9)

# By the id of a twin's code: its index among the functions, and its parameters.
ROUTINES: dict[int, tuple[int, list[str]]] = {}
# By the id of an ordinary function's code.
TWINS: dict[int, CodeType] = {}
# The names that the program binds other than by importing.
GLOBALS: set[str] = set()
# By stop: the conditions of each tracepoint there.
WATCHED: dict[int, list[list[Condition]]] = {}

COMPARISONS = {"=": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}
SIZED = (str, bytes, list, tuple, set, frozenset, dict)

serial = count(1).__next__


def export(name: str, value: object) -> None:
    """Our names live among the built-ins, where `globals()` does not show them."""
    setattr(builtins, name, value)


def make_probes(stops: int) -> None:
    for code in range(FIRST_STOP, FIRST_STOP + 2 * stops):
        export(f"${code}", Probe(code))


def is_true(value: Any) -> bool:
    """Truth, as far as it is known without running the reader's code."""
    for kind in SIZED:
        if issubclass(type(value), kind):
            return kind.__len__(value) > 0
    return bool(value) if type(value) in (bool, int, float) else value is not None


def holds(frame: FrameType, condition: Condition) -> bool:
    name, comparison, wanted = condition
    actual: Any = frame.f_locals.get(name, frame.f_globals.get(name))
    return type(actual) in (int, float) and COMPARISONS[comparison](actual, wanted)


def overflow() -> None:
    raise RecursionError("maximum recursion depth exceeded")


@coroutine
def pause(*returning: object) -> Generator[str | None, Look | None]:
    """While paused, it looks at the stack for the host: only from here is all of it linked up."""
    if registers[REQUEST] == OVERFLOW:
        overflow()
    if registers[REQUEST] == PAUSE:
        look = yield None
        while look:
            look = yield look(sys._getframe(1), returning)
    registers[IS_TRUE] = bool(returning) and is_true(returning[0])
    for conditions in WATCHED.get(registers[STOP], ()):
        frame = sys._getframe(1)
        registers[MATCHES] += all(holds(frame, one) for one in conditions)
    bool(DEPART)


def atomic(work: Awaitable[Any]) -> Any:
    """Runs a twin to its end within one step, for a built-in that cannot wait."""
    bool(BEGIN_ATOMIC)
    try:
        next(work.__await__())
    except StopIteration as ended:
        return ended.value
    except RuntimeError:
        undisguise()
        raise
    finally:
        bool(END_ATOMIC)
