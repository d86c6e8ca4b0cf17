"""The reader's frames and their variables, at a pause or at an uncaught error."""

from collections.abc import Iterable, Iterator
from types import FrameType, FunctionType, ModuleType
from typing import Any

from .describe import Bounds, Describer
from .machine import GLOBALS, ROUTINES

# A frame, and the line that it is on.
type Place = tuple[FrameType, int]


def paused_in(innermost: FrameType) -> Iterator[Place]:
    """Innermost first."""
    frame: FrameType | None = innermost
    while frame:
        if id(frame.f_code) in ROUTINES:
            yield frame, frame.f_lineno
        frame = frame.f_back


def thrown_through(error: BaseException) -> list[Place]:
    """Every frame that an error has left, innermost first."""
    places: dict[FrameType, int] = {}
    link = error.__traceback__
    while link:
        places[link.tb_frame] = link.tb_lineno
        link = link.tb_next
    return [*reversed(places.items())]


def is_data(name: str, value: object) -> bool:
    is_definition = issubclass(type(value), FunctionType | ModuleType | type)
    return not is_definition and not name.startswith("$")


def globals_in(namespace: dict[str, Any]) -> dict[str, Any]:
    return {name: one for name, one in namespace.items() if name in GLOBALS and is_data(name, one)}


def variables_of(frame: FrameType) -> tuple[dict[str, Any], dict[str, Any]]:
    """Its own, with parameters first, and those that it sees from outside."""
    index, params = ROUTINES[id(frame.f_code)]
    if index == 0:
        return globals_in(frame.f_globals), {}
    seen = dict(frame.f_locals)
    own = {name: seen[name] for name in params if name in seen}
    outer: dict[str, Any] = {}
    for name, value in seen.items():
        if is_data(name, value) and name != ".0":
            (outer if name in frame.f_code.co_freevars else own)[name] = value
    return own, outer


def look(
    places: Iterable[Place], namespace: dict[str, Any], returning: tuple[object, ...]
) -> object:
    """The order in which values are described is the order in which the host reads them."""
    describe = Describer(Bounds())

    def pairs(variables: dict[str, Any]) -> list[object]:
        return [(name, describe(value)) for name, value in variables.items()]

    stack = [(frame, line, *variables_of(frame)) for frame, line in places]
    outer = stack[0][3] if stack else {}
    for name, value in globals_in(namespace).items():
        outer.setdefault(name, value)
    return {
        "outer": pairs(outer),
        "returning": [*map(describe, returning)],
        "stack": [
            {
                "routine": ROUTINES[id(frame.f_code)][0],
                "params": ROUTINES[id(frame.f_code)][1],
                "line": line,
                "call": frame.f_locals.get("$call"),
                "variables": pairs(own),
            }
            for frame, line, own, _ in stack
        ],
    }
