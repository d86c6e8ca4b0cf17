"""The stops of a program, and the rest of what is known of it without running it."""

import ast
import io
import re
import tokenize
from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypedDict

from ..runtime.machine import FIRST_STOP
from .nodes import call, load, within

type Kind = Literal["statement", "test", "return"]


class Stop(TypedDict):
    line: int
    kind: Kind
    tag: NotRequired[str]
    breaks: NotRequired[bool]
    yields: NotRequired[bool]


@dataclass
class Routine:
    """A function, a lambda or the top level, while it is being rewritten."""

    index: int
    params: list[str]
    is_generator: bool = False
    delegates: bool = False
    # Code may run after a return stop, which therefore cannot be what leaves the call.
    cleans_up: bool = False
    # The stop that `continue` goes to, for each loop in progress that has one.
    loops: list[int | None] = field(default_factory=list[int | None])


def tags_in(source: str) -> dict[int, str]:
    if "@" not in source:
        return {}
    return {
        token.start[0]: found[1].lower()
        for token in tokenize.generate_tokens(io.StringIO(source).readline)
        if token.type == tokenize.COMMENT
        and (found := re.search(r"#\s*@([\w-]+)\s*$", token.string))
    }


class Stops:
    def __init__(self, source: str) -> None:
        self.tags = tags_in(source)
        self.stops: list[Stop] = []
        self.owners: list[int] = []
        self.functions: list[str] = []
        self.routines: list[Routine] = []
        self.declarations: list[dict[str, object]] = []
        # These stops also begin or end a call, which saves a probe.
        self.entries: list[int] = []
        self.exits: list[int] = []

    def routine(
        self, name: str, params: list[str], body: list[ast.stmt], lines: tuple[int, int]
    ) -> Routine:
        assigned = [
            one.id
            for one in within(*body)
            if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Store)
        ]
        self.declarations.extend(
            {"name": variable, "from": lines[0], "to": lines[1]}
            for variable in dict.fromkeys(params + assigned)
        )
        self.functions.append(name)
        self.routines.append(Routine(len(self.routines), params))
        return self.routines[-1]

    def add(self, routine: Routine, line: int, kind: Kind) -> int:
        stop = Stop(line=line, kind=kind)
        if line in self.tags:
            stop["tag"] = self.tags[line]
        self.stops.append(stop)
        self.owners.append(routine.index)
        return len(self.stops) - 1


def probe(stop: int, value: ast.expr | None) -> ast.expr:
    """A stop has two probes. The second is for a returned value that may be true."""
    false, maybe = (load(f"${FIRST_STOP + 2 * stop + odd}") for odd in (0, 1))
    if value is None or isinstance(value, ast.Constant):
        return maybe if value and value.value else false
    nothing: list[ast.expr] = [
        ast.Compare(value, [ast.Is()], [ast.Constant(one)]) for one in (False, None)
    ]
    return ast.IfExp(ast.BoolOp(ast.Or(), nothing), false, maybe)


def visit(stop: int, value: ast.expr | None = None) -> ast.expr:
    """Passes through a stop, and is false. `value`, a name or a constant, is being returned."""
    pause = ast.Await(call("$pause", *([value] if value else [])))
    return ast.BoolOp(ast.And(), [probe(stop, value), pause])


def visiting(stop: int, value: ast.expr | None = None) -> ast.stmt:
    return ast.If(visit(stop, value), [ast.Pass()])
