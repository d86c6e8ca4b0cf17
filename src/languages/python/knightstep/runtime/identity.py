"""An identity for each object that is the same in every replay, as its address is not."""

import weakref
from typing import Any

from .machine import serial

# By address: the identity, and what keeps the entry from outliving its object.
known: dict[int, tuple[int, object]] = {}


def identity(value: object) -> int:
    address = id(value)
    if address not in known:
        try:
            holder = weakref.ref(value, lambda _: known.pop(address))
        except TypeError:
            holder = value
        known[address] = (0x2000000 + 16 * serial(), holder)
    return known[address][0]


def steady_hash(self: object) -> int:
    return identity(self) >> 4


def steady_repr(self: object) -> str:
    kind = type(self)
    return f"<{kind.__module__}.{kind.__qualname__} object at {identity(self):#x}>"


def steady(made: Any) -> Any:
    """Gives a class those two methods, wherever it would otherwise inherit them from `object`."""
    if not isinstance(made, type):
        return made
    for name, ours in (("__hash__", steady_hash), ("__repr__", steady_repr)):
        found = [vars(base)[name] for base in made.__mro__ if name in vars(base)]
        native = next(one for one in found if one is not ours)
        wanted = ours if native is vars(object)[name] else native
        if wanted is not found[0]:
            type.__setattr__(made, name, wanted)
    return made
