"""Puts a stop before each statement, before each test of a loop, and at each return."""

import ast
from abc import ABC, abstractmethod

from .expressions import Expressions
from .nodes import call, copied, is_docstring, load, store
from .stops import Routine, visit, visiting

BLOCKS = ("body", "orelse", "finalbody")


class Statements(Expressions, ABC):
    @abstractmethod
    def definition(self, node: ast.FunctionDef | ast.ClassDef) -> list[ast.stmt]: ...

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        return [ast.copy_location(made, node) for node in body for made in self.statement(node)]

    def compound[T: ast.AST](self, node: T, **done: object) -> T:
        """Rewrites the head of a statement or clause, and then its blocks."""
        later = [name for name in node._fields if name in (*BLOCKS, "handlers", "cases")]
        made = self.children(node, **dict.fromkeys(later), **done)
        for name in later:
            parts = getattr(node, name)
            blocks = self.block(parts) if name in BLOCKS else [*map(self.compound, parts)]
            setattr(made, name, blocks)
        return made

    def has_stop(self, node: ast.stmt) -> bool:
        match node:
            case ast.Return(value=value) | ast.Expr(value=ast.Yield(value=value)):
                return value is not None and self.survey.steps_into(value)
            case ast.FunctionDef():
                return bool(node.decorator_list)
            case (
                ast.While() | ast.For() | ast.Try() | ast.TryStar() | ast.Global() | ast.Nonlocal()
            ):
                return False
            case ast.ImportFrom(module="__future__"):
                return False
            case _:
                return not is_docstring(node)

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        before: list[ast.stmt] = []
        if self.routine and self.has_stop(node):
            stop = self.stops.add(self.routine, node.lineno, "statement")
            before.append(visiting(stop))
            match node:
                case ast.Expr(value=ast.Call(func=ast.Name(id="breakpoint"))):
                    self.stops.stops[stop]["breaks"] = True
                case _:
                    pass
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            return before + self.definition(node)
        if isinstance(node, ast.AsyncFunctionDef | ast.TypeAlias):
            return [*before, node]
        return before + (
            self.stepped(node, self.routine) if self.routine else [self.compound(node)]
        )

    def stepped(self, node: ast.stmt, routine: Routine) -> list[ast.stmt]:
        match node:
            case ast.Return(value=value):
                return self.returning(value, node.lineno, routine)
            case ast.While() | ast.For():
                return self.loop(node, routine)
            case ast.Continue() if (stop := routine.loops[-1]) is not None:
                return [visiting(stop), node]
            case ast.Try() | ast.TryStar():
                made = self.compound(node)
                return [copied(made, body=restoring(made.body))]
            case ast.With():
                made = self.compound(node)
                return [copied(made, body=restoring(made.body))]
            case _:
                return [self.compound(node)]

    def loop(self, node: ast.While | ast.For, routine: Routine) -> list[ast.stmt]:
        stop = self.stops.add(routine, node.lineno, "test")
        head = self.children(node, body=None, orelse=None)
        routine.loops.append(stop if isinstance(node, ast.For) else None)
        head.body = self.block(node.body)
        routine.loops.pop()
        head.orelse = self.block(node.orelse)
        if isinstance(head, ast.While):
            return [copied(head, test=ast.BoolOp(ast.Or(), [visit(stop), head.test]))]
        head.body.append(visiting(stop))
        if isinstance(node, ast.For) and self.is_stepped_through(node.iter):
            items = call("$iterate", head.iter)
            return [visiting(stop), ast.AsyncFor(head.target, items, head.body, head.orelse)]
        return [visiting(stop), head]

    def returning(self, value: ast.expr | None, line: int, routine: Routine) -> list[ast.stmt]:
        result = self.expression(value or ast.Constant(None))
        made: list[ast.stmt] = []
        if not isinstance(result, ast.Constant):
            made.append(ast.Assign([store("$value")], result))
            result = load("$value")
        stop = self.stops.add(routine, line, "return")
        if not routine.cleans_up:
            self.stops.exits.append(stop)
        made.append(visiting(stop, result))
        if routine.is_generator and not routine.delegates:
            return [*made, ast.Expr(call("$keep", result)), ast.Return()]
        return [*made, ast.Return(result)]


def restoring(body: list[ast.stmt]) -> list[ast.stmt]:
    """Gives the reader's handlers back a StopIteration that a coroutine has disguised."""
    restore: list[ast.stmt] = [ast.Expr(call("$undisguise")), ast.Raise()]
    return [ast.Try(body, [ast.ExceptHandler(load("$RuntimeError"), None, restore)])]
