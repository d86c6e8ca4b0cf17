"""What the host calls (engine/interpreter.ts). The heap holds one program at a time."""

import gc
import json
import linecache
import re
import sys
import traceback
from itertools import islice
from types import CoroutineType, FrameType, ModuleType
from typing import Any

from .compiler.build import build
from .compiler.refusals import RefusalError
from .runtime import frames, machine, world
from .runtime.describe import Bounds, Describer
from .runtime.disguises import undisguised
from .runtime.machine import DEPTH, ROUTINES, STATUS, registers

FILENAME = "main.py"
WHOLE = Bounds(each=200_000, in_all=200_000, entries=200_000, nesting=30)

encode = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode
main = ModuleType("__main__")


class Run:
    program: CoroutineType[Any, Any, Any]
    outcome: dict[str, object] | None = None
    # Where an uncaught error left the reader's frames.
    places: tuple[frames.Place, ...] = ()


def load(source: str) -> str:
    sys.modules["__main__"] = main
    main.__file__ = FILENAME
    sys.argv = [FILENAME]
    try:
        code, facts = build(source, FILENAME)
    except RefusalError as refusal:
        return encode({"line": refusal.line, "column": refusal.column, "refusal": str(refusal)})
    linecache.cache[FILENAME] = (len(source), None, source.splitlines(keepends=True), FILENAME)
    Run.program = eval(code, vars(main))
    # The collector would otherwise write to every old object, and so swell each checkpoint.
    gc.freeze()
    return encode(facts)


def advance() -> None:
    """Runs until the host asks for a pause, or to the end."""
    try:
        Run.program.send(None)
    except BaseException as error:
        Run.outcome = outcome_of(error)
    registers[STATUS] = Run.outcome is not None
    registers[DEPTH] = len(Run.places)


def outcome_of(error: BaseException) -> dict[str, object]:
    # The top level's own end is a StopIteration that has passed through no frame.
    has_returned = not (error.__traceback__ and error.__traceback__.tb_next)
    if has_returned or (isinstance(error, SystemExit) and error.code in (None, 0)):
        return {"kind": "returned"}
    plain = undisguised(error)
    places = frames.thrown_through(plain)
    is_refused_call = places[0][0].f_code is machine.overflow.__code__
    readers = [place for place in places if place[0].f_code.co_filename == FILENAME]
    readers = readers[1:] if is_refused_call else readers
    Run.places = tuple(place for place in readers if id(place[0].f_code) in ROUTINES)

    report = traceback.TracebackException.from_exception(plain, limit=0)
    message = "".join(report.format_exception_only()).rstrip("\n")
    return {
        "kind": "overflow" if isinstance(error, RecursionError) else "threw",
        "message": re.sub(r"\. Did you mean: '\$.*?'\?", "", message),
        "line": readers[0][1] if readers else 1,
    }


def moment(most: str) -> str:
    def paused(frame: FrameType, returning: tuple[object, ...]) -> str:
        places = islice(frames.paused_in(frame), int(most))
        return encode({"seen": frames.look(places, vars(main), returning)})

    if Run.outcome is None:
        return Run.program.send(paused)
    seen = frames.look(Run.places[: int(most)], vars(main), ())
    result = Describer(WHOLE, whole=True)(world.concluded[0])
    return encode({"seen": seen, "outcome": Run.outcome, "result": result})


def watch(tracepoints: str) -> str:
    machine.WATCHED.clear()
    for stop, conditions in json.loads(tracepoints):
        machine.WATCHED.setdefault(stop, []).append(conditions)
    return ""


def start() -> str:
    """Gives the addresses that the host needs."""
    world.set_up()
    gc.collect()
    gc.freeze()
    entries = {one.__name__: id(one) for one in (load, advance, moment, watch)}
    return encode({**entries, "probe": id(machine.Probe), "registers": registers.buffer_info()[0]})
