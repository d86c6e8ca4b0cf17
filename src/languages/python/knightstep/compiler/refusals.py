"""Plain words for a program that cannot run, and the imports of one that can."""

import ast
import importlib
import sys
import warnings
from contextlib import suppress

from .survey import Survey

OLD = "This looks like Python 2, and Python 3 runs here."
RENAMED = {"xrange": "range", "raw_input": "input", "unichr": "chr"}
# Importing one of these does something.
LOUD = {"this", "antigravity", "__hello__", "__phello__", "__main__", "idlelib"}


class RefusalError(Exception):
    def __init__(self, line: int, message: str, column: int = 0) -> None:
        super().__init__(message)
        self.line = line
        self.column = column


def parse(source: str, filename: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, filename)
            compile(tree, filename, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise RefusalError(error.lineno or 0, explained(error), error.offset or 0) from None
    return tree


def explained(error: SyntaxError) -> str:
    words = f"{type(error).__name__}: {error.msg}"
    if isinstance(error, TabError):
        return f"{words}. This code mixes tabs and spaces. Indent every line with spaces."
    if "Missing parentheses in call to" in error.msg:
        name = error.msg.split("'")[1]
        return f"{OLD} Write {name}(…), with brackets."
    return words


def check_names(tree: ast.Module, survey: Survey) -> None:
    if survey.mentioned.isdisjoint(RENAMED):
        return
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id=name)) if name in RENAMED and survey.is_built_in(name):
                raise RefusalError(node.lineno, f"{OLD} Write {RENAMED[name]} in place of {name}.")
            case _:
                pass


def modules_of(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [one.name for one in node.names]
    return [node.module] if isinstance(node, ast.ImportFrom) and node.module else []


def is_available(module: str) -> bool:
    if module.partition(".")[0] in LOUD:
        return True
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        importlib.import_module(module)
        return module != "asyncio"
    return False


def import_early(tree: ast.Module) -> None:
    """Imports all that the program may import, so that no replay has to."""
    for node in ast.walk(tree):
        for module in modules_of(node):
            package = module.partition(".")[0]
            if is_available(module) or node not in tree.body or is_available(package):
                continue
            if package in sys.stdlib_module_names:
                advice = "needs a screen, a network or an operating system, so it cannot run here"
                advice += ". Keep the search, and show its results with print."
            else:
                advice = "is not part of Python's standard library, which is all that runs here"
                advice += ". Use plain lists and dicts, and paste in any file of your own."
            raise RefusalError(getattr(node, "lineno", 0), f"{package} {advice}")
