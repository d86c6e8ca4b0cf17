"""From source to a code object, whose top level is a coroutine."""

import ast
import re
import warnings
from types import CodeType

from ..runtime import machine
from .functions import Functions
from .refusals import check_names, import_early, parse
from .stops import Stops
from .survey import Survey

ROUTINE = "$routine "
TWIN_IN_NAME = re.compile(r"\.<locals>\.\$routine \d+")


def build(source: str, filename: str) -> tuple[CodeType, dict[str, object]]:
    """Runs none of the source. Gives its code, and what the host needs to know of it."""
    tree = parse(source, filename)
    survey = Survey(tree)
    check_names(tree, survey)
    import_early(tree)
    if "id" in survey.mentioned and survey.is_built_in("id"):
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and node.id == "id":
                node.id = "$id"

    stops = Stops(source)
    rewritten = Functions(survey, stops).module(tree, source.count("\n") + 1)
    with warnings.catch_warnings(action="ignore"):
        code = compile(
            ast.fix_missing_locations(rewritten),
            filename,
            "exec",
            ast.PyCF_ALLOW_TOP_LEVEL_AWAIT,
            dont_inherit=True,
        )
    code = restored(code, stops)
    machine.ROUTINES[id(code)] = (0, [])
    machine.make_probes(len(stops.stops))
    machine.GLOBALS.update(name for name, kinds in survey.names.items() if kinds - {"import"})
    info = {
        "stops": stops.stops,
        "declarations": stops.declarations,
        "functions": stops.functions,
        "owners": stops.owners,
        "prints": not survey.mentioned.isdisjoint(("print", "pprint", "input", "stdout", "stderr")),
    }
    return code, {"info": info, "entries": stops.entries, "exits": stops.exits}


def restored(code: CodeType, stops: Stops) -> CodeType:
    """Gives every function back its own name, and notes which code is a twin's."""

    def constant(one: object) -> object:
        if isinstance(one, CodeType):
            return restored(one, stops)
        return TWIN_IN_NAME.sub("", one) if isinstance(one, str) else one

    markers = code.co_varnames if code.co_name == "<genexpr>" else (code.co_name,)
    index = next((int(one[len(ROUTINE) :]) for one in markers if one.startswith(ROUTINE)), None)
    constants = tuple(map(constant, code.co_consts))
    made = code.replace(
        co_consts=constants,
        co_name=code.co_name if index is None else stops.functions[index],
        co_qualname=TWIN_IN_NAME.sub("", code.co_qualname),
    )
    if index is not None:
        machine.ROUTINES[id(made)] = (index, stops.routines[index].params)
    for one in constants:
        if id(one) in machine.ROUTINES and isinstance(one, CodeType):
            machine.TWINS[id(made)] = one
    return made
