"""Bounded copies of values, as JSON for engine/values.ts, made without running the reader's code.

Lists and composites are numbered in the order in which they are met, and one that is met again is
sent as its number.
"""

from array import array
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from math import isfinite
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, MethodType
from typing import Any

from .generators import Generator

SAFE = 2**53
SEQUENCES: dict[Any, str] = {
    list: "list",
    tuple: "tuple",
    set: "set",
    frozenset: "set",
    deque: "list",
    bytearray: "list",
    array: "list",
}
# Their `repr` is short, and asks nothing of any other object.
PRINTABLE = {"range", "complex", "Fraction", "Decimal", "date", "datetime", "timedelta", "ellipsis"}


@dataclass
class Bounds:
    each: int = 3_000
    in_all: int = 20_000
    entries: int = 100
    nesting: int = 8
    characters: int = 2_600


def opaque(label: str) -> dict[str, object]:
    return {"opaque": label}


def state_of(generator: Generator) -> str:
    body = generator.body
    if body.ag_frame is None or body.ag_running:
        return "running" if body.ag_frame else "finished"
    frame = generator.twin.cr_frame if generator.twin else body.ag_frame
    return f"paused at line {frame.f_lineno}" if body.ag_suspended else "not started"


def label_of(value: Any) -> str | None:
    """The few words for a value that has no parts to show."""
    kind: Any = type(value)
    if kind is Generator:
        return f"{(value.twin or value.body).__name__}(…), {state_of(value)}"
    if kind in (FunctionType, BuiltinFunctionType, MethodType):
        return f"function {value.__name__}"
    if issubclass(kind, type):
        return f"class {value.__name__}"
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{value._name_}"
    if kind is bytes:
        return repr(value[:100])
    if kind.__module__ != "__main__" and kind.__name__ in PRINTABLE:
        return repr(value)
    return None


def fields_of(value: Any) -> list[tuple[Any, Any]] | None:
    kind: type = type(value)
    if kind.__module__ not in ("__main__", "types"):
        return None
    fields = [*object.__getattribute__(value, "__dict__").items()] if kind.__dictoffset__ else []
    for base in kind.__mro__:
        for name, slot in vars(base).items():
            if type(slot) is MemberDescriptorType and name != "__dict__":
                try:
                    fields.append((name, slot.__get__(value)))
                except AttributeError:
                    continue
    return fields


class Describer:
    """Describes the values of one moment, within one budget."""

    def __init__(self, bounds: Bounds, *, whole: bool = False) -> None:
        self.bounds = bounds
        # For a result that is to be compared: nothing is cut without saying so, and 2.0 is 2.
        self.whole = whole
        self.spare = bounds.in_all
        self.cells = 0
        self.numbers: dict[int, int] = {}
        self.path: set[int] = set()

    def __call__(self, value: object) -> object:
        allowed = self.cells = max(20, min(self.bounds.each, self.spare))
        described = self.visit(value)
        self.spare -= allowed - self.cells
        return described

    def visit(self, value: Any) -> object:
        self.cells -= 1
        kind: Any = type(value)
        if value is None or kind is bool:
            return value
        if kind is int:
            if value.bit_length() > 100_000:
                return opaque(f"int of {value.bit_length()} bits")
            return value if -SAFE < value < SAFE else {"integer": hex(value)}
        if kind is float:
            if not isfinite(value):
                return {"float": repr(value).replace("inf", "Infinity")}
            return opaque(repr(value)) if value.is_integer() and not self.whole else value
        if kind is str:
            return self.text(value)
        if id(value) in self.numbers:
            is_cycle = id(value) in self.path
            return opaque("...") if is_cycle else {"again": self.numbers[id(value)]}
        if kind not in SEQUENCES and (label := label_of(value)):
            return opaque(label)
        return self.container(value, kind)

    def text(self, value: str) -> object:
        if not self.whole:
            most = self.bounds.characters
            return value if len(value) <= most else f"{value[:most]}…"
        self.cells -= len(value) // 20
        return value if self.cells >= 0 else opaque(f"str({len(value)})")

    def container(self, value: Any, kind: Any) -> object:
        name = kind.__name__
        base = (
            kind if kind in SEQUENCES else next((b for b in kind.__mro__ if b in SEQUENCES), None)
        )
        if base:
            size = base.__len__(value)
            values = self.parts(value, base.__iter__(value), size)
            if base is list and len(values) == size:
                return values
            fields = vars(kind).get("_fields") if base is tuple else None
            shape = {"kind": SEQUENCES[base], "label": name if fields else f"{name}({size})"}
            return {**shape, "keys": fields, "values": values, "more": size - len(values)}

        is_dict = issubclass(kind, dict)
        mapping: Any = dict
        pairs = mapping.items(value) if is_dict else fields_of(value)
        if pairs is None:
            return opaque(name)
        shown = [*islice(pairs, self.bounds.entries)]
        values = self.parts(value, [one for _, one in shown], len(shown))
        keys = [key for key, _ in shown[: len(values)]]
        are_text = all(type(key) is str for key in keys)
        return {
            "kind": "map" if is_dict else "object",
            "label": f"{name}({len(pairs)})" if is_dict else name,
            "keys": keys if are_text else None,
            "keyValues": None if are_text else [*map(self.key, keys)],
            "values": values,
            "more": len(pairs) - len(values),
        }

    def key(self, key: object) -> object:
        return Describer(Bounds(each=40), whole=False)(key)

    def parts(self, owner: object, parts: Iterable[Any], size: int) -> list[object]:
        self.numbers[id(owner)] = len(self.numbers)
        if len(self.path) >= self.bounds.nesting:
            return []
        self.path.add(id(owner))
        described: list[object] = []
        for one in islice(parts, size if size <= self.cells else self.bounds.entries):
            if self.cells <= 0:
                break
            if type(one) is int and -SAFE < one < SAFE:
                self.cells -= 1
                described.append(one)
            else:
                described.append(self.visit(one))
        self.path.remove(id(owner))
        return described
