"""Runs a twin under CPython's own tracing, for twins.test.ts."""

import json
import sys


class Enough(Exception):
    pass


def sample_input(source):
    names = {}
    exec(source.split("# region input")[1].split("# endregion")[0], {}, names)
    return json.dumps(names)


def plain(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, float) and abs(value) == float("inf"):
        return "Infinity" if value > 0 else "-Infinity"
    return value if isinstance(value, (int, float, str)) else None


def visits(script, stops, most):
    """Each arrival at a stop, which maps a line of the script to a line of the listing."""
    stops = dict(json.loads(stops))
    lines = script.split("\n")
    found = []
    looping = {}

    def values(frame):
        scope = {**frame.f_globals, **frame.f_locals}
        return {name: plain(value) for name, value in scope.items() if name[0] != "_"}

    def depth(frame):
        return 0 if frame.f_code.co_name == "<module>" else 1 + depth(frame.f_back)

    def trace(frame, event, _):
        if frame.f_code.co_filename != "twin":
            return None
        # The debugger shows a `for` line once it has drawn its next value.
        if frame in looping:
            looping.pop(frame)["values"] = values(frame)
        if event == "line" and frame.f_lineno in stops:
            if len(found) == most:
                raise Enough
            found.append(
                {
                    "name": frame.f_code.co_name,
                    "depth": depth(frame),
                    "line": stops[frame.f_lineno],
                    "values": values(frame),
                }
            )
            if lines[frame.f_lineno - 1].lstrip().startswith("for "):
                looping[frame] = found[-1]
        return trace

    sys.settrace(trace)
    try:
        exec(compile(script, "twin", "exec"), {})
    except Enough:
        pass
    finally:
        sys.settrace(None)
    return json.dumps(found)
