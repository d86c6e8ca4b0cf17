"""Works out what each call may reach, from every binding of its name anywhere in the file.

Scopes are ignored, which only ever errs towards asking at run time. A `plain` call is left as it
is, and that is always correct: the reader's function would then run within one step.
"""

import ast
import builtins
from collections import defaultdict
from typing import Literal

from ..runtime.consumers import CONSUMERS
from .nodes import is_generator

type Binding = Literal["function", "generator", "import", "data", "other"]
type Route = Literal["plain", "direct", "dynamic"]

REFLECTION = {"globals", "locals", "vars", "dir", "exec", "setattr", "__dict__", "getmembers"}
CONSUMING = {name.rpartition(".")[2] for name in CONSUMERS}
CONTAINER_METHODS = {*dir(list), *dir(set), *dir(dict)} - CONSUMING
DATA = (ast.Constant, ast.List, ast.Tuple, ast.Set, ast.Dict, ast.ListComp, ast.BinOp)


def name_of(callee: ast.expr) -> str:
    if isinstance(callee, ast.Attribute):
        return callee.attr
    return callee.id if isinstance(callee, ast.Name) else ""


def is_container_method(callee: ast.expr) -> bool:
    return isinstance(callee, ast.Attribute) and callee.attr in CONTAINER_METHODS


class Survey:
    def __init__(self, tree: ast.Module) -> None:
        self.names: dict[str, set[Binding]] = defaultdict(set)
        self.attributes: dict[str, set[Binding]] = defaultdict(set)
        self.mentioned: set[str] = set()
        # A generator may be kept in a variable, or passed round.
        self.is_lazy = False
        self.is_reflective = False
        self.scan(tree, self.names, rewritten=True)
        self.is_reflective |= not REFLECTION.isdisjoint(self.mentioned)

    def scan(self, node: ast.AST, table: dict[str, set[Binding]], *, rewritten: bool) -> None:
        match node:
            case ast.FunctionDef(name=name):
                yields = is_generator(node)
                self.is_lazy |= yields
                is_simple = rewritten and not node.decorator_list
                table[name].add(("generator" if yields else "function") if is_simple else "other")
                table = self.names
            case ast.AsyncFunctionDef(name=name):
                table[name].add("other")
                table, rewritten = self.names, False
            case ast.ClassDef(name=name):
                table[name].add("other")
                table = self.attributes
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if isinstance(value, DATA):
                table[name].add("data")
                return self.scan(value, table, rewritten=rewritten)
            case ast.Name(id=name, ctx=context):
                self.mentioned.add(name)
                if not isinstance(context, ast.Load):
                    table[name].add("other")
            case ast.Attribute(attr=name, ctx=context):
                self.mentioned.add(name)
                if not isinstance(context, ast.Load):
                    self.attributes[name].add("other")
            case ast.alias(name="*"):
                self.is_reflective |= any("function" in kinds for kinds in table.values())
            case ast.alias(name=name, asname=alias):
                table[alias or name.partition(".")[0]].add("import")
            case ast.Global(names=names) | ast.Nonlocal(names=names):
                for name in names:
                    self.names[name].add("other")
            case (
                ast.arg(arg=name)
                | ast.ExceptHandler(name=str(name))
                | ast.MatchAs(name=str(name))
                | ast.MatchStar(name=str(name))
                | ast.MatchMapping(rest=str(name))
            ):
                self.names[name].add("other")
            case _:
                pass
        is_consumed = isinstance(node, ast.Call) and name_of(node.func) in CONSUMING
        for child in ast.iter_child_nodes(node):
            self.is_lazy |= isinstance(child, ast.GeneratorExp) and not is_consumed
            self.scan(child, table, rewritten=rewritten)
        return None

    def is_built_in(self, name: str) -> bool:
        return not self.names[name]

    def is_direct(self, name: str, *, method: bool) -> bool:
        """Whether the name only ever holds a function that has a twin."""
        if self.is_reflective or name.startswith("__"):
            return False
        if method:
            return self.attributes[name] == {"function"}
        return self.names[name] == {"function"} and not hasattr(builtins, name)

    def bindings(self, callee: ast.expr) -> set[Binding]:
        if isinstance(callee, ast.Name):
            return self.names[callee.id]
        return self.attributes[callee.attr] if isinstance(callee, ast.Attribute) else {"other"}

    def route(self, node: ast.Call) -> Route:
        name = name_of(node.func)
        if isinstance(node.func, ast.Name) and self.is_direct(name, method=False):
            return "direct"
        if not self.bindings(node.func) <= {"import", "generator"}:
            return "dynamic"
        compares = name in ("min", "max") and len(node.args) > 1
        consumes = name in CONSUMING and node.args and not compares
        return "dynamic" if consumes and self.may_be_generator(node.args[0]) else "plain"

    def steps_into(self, node: ast.AST) -> bool:
        """Whether evaluating this can reach a stop."""
        return any(
            (isinstance(one, ast.Call) and self.route(one) != "plain")
            or (isinstance(one, ast.comprehension) and self.may_be_generator(one.iter))
            for one in ast.walk(node)
        )

    def may_be_generator(self, node: ast.expr) -> bool:
        if isinstance(node, ast.GeneratorExp):
            return self.steps_into(node)
        if not self.is_lazy:
            return False
        if isinstance(node, ast.Call):
            return "generator" in self.bindings(node.func) or self.route(node) != "plain"
        if isinstance(node, ast.Name):
            return "other" in self.names[node.id]
        return isinstance(node, ast.Attribute | ast.IfExp)
