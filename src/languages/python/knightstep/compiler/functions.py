"""Gives each function a twin: a coroutine with the same body, which can pause at its stops.

The reader's name stays bound to an ordinary function, with its own signature and docstring, which
built-ins can call. The twin is written inside that function, so that the two close over the same
variables, and `link` lifts it out. A generator's twin is an asynchronous generator, in which
`await` is a pause and `yield` is the reader's own.
"""

import ast

from .nodes import (
    SCOPES,
    bare,
    call,
    forwarded,
    is_docstring,
    is_generator,
    load,
    parameters,
    signal,
    store,
    within,
)
from .statements import Statements
from .stops import Routine, visiting


class Functions(Statements):
    def module(self, tree: ast.Module, lines: int) -> ast.Module:
        routine = self.routine = self.stops.routine("<module>", [], tree.body, (1, lines))
        body = self.block(tree.body)
        result: ast.expr = ast.Constant(None)
        if body and isinstance(last := body[-1], ast.Expr):
            result = last.value
            body.pop()
        line = tree.body[-1].lineno if tree.body else 1
        end = self.stops.add(routine, line, "return")
        self.stops.exits.append(end)
        ending = [ast.Expr(call("$conclude", result)), visiting(end, call("$conclusion"))]
        for made in ending:
            made.lineno = made.end_lineno = line
        return ast.Module(body + ending)

    def definition(self, node: ast.FunctionDef | ast.ClassDef) -> list[ast.stmt]:
        made = self.children(node, body=None)
        outer, methods = self.routine, self.methods
        if isinstance(node, ast.ClassDef):
            self.routine = None
            self.methods = {one.name for one in node.body if isinstance(one, ast.FunctionDef)}
            made.body = self.block(node.body)
            made.decorator_list.insert(0, load("$steady"))
        else:
            made.body = self.function(node)
            if not is_generator(node):
                made.decorator_list.append(load("$link"))
        self.routine, self.methods = outer, methods

        if not self.survey.is_direct(node.name, method=outer is None):
            return [made]
        alias, twin = f"$twin {node.name}", call("$step", load(node.name))
        if outer and outer.index == 0:
            return [made, ast.Expr(call("$export", ast.Constant(alias), twin))]
        return [made, ast.Assign([store(alias)], twin)]

    def function(self, node: ast.FunctionDef) -> list[ast.stmt]:
        """The body of the ordinary function."""
        lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
        params = parameters(node.args)
        routine = self.stops.routine(node.name, params, node.body, (lines[0], lines[-1]))
        if self.routine and "self" in params:
            self.methods = set()
        self.routine = routine
        routine.is_generator = is_generator(node)
        routine.delegates = any(isinstance(one, ast.YieldFrom) for one in within(*node.body))
        routine.cleans_up = any(map(returns_before_cleaning_up, within(*node.body)))

        name = f"$routine {routine.index}"
        twin = ast.AsyncFunctionDef(name, bare(node.args), self.twin(node, routine))
        docstring = node.body[:1] if is_docstring(node.body[0]) else []
        started = forwarded(name, node.args)
        if routine.is_generator:
            wrapper = "$delegator" if routine.delegates else "$generator"
            return [*docstring, twin, ast.Return(call(wrapper, started))]
        has_tags = any(line in self.stops.tags for line in lines)
        if has_tags or any(isinstance(one, SCOPES) for one in within(*node.body)):
            return [*docstring, twin, ast.Return(call("$atomic", started))]
        # Built-ins call such a function often, and need nothing of it but its result.
        return [*docstring, ast.If(load("$never"), [twin]), *node.body[len(docstring) :]]

    def twin(self, node: ast.FunctionDef, routine: Routine) -> list[ast.stmt]:
        first = len(self.stops.stops)
        opening = next((one for one in node.body if not is_docstring(one)), node.body[0])
        body = self.block(node.body)
        if not isinstance(node.body[-1], ast.Return):
            last = node.body[-1]
            body += [
                ast.copy_location(made, last) for made in self.returning(None, last.lineno, routine)
            ]
        if self.has_stop(opening):
            self.stops.entries.append(first)
        else:
            body.insert(0, ast.If(load("$enter"), [ast.Expr(ast.Await(call("$pause")))]))
        if routine.is_generator:
            body.insert(0, ast.Assign([store("$call")], call("$serial")))
        if routine.cleans_up:
            return [ast.Try(body, finalbody=[signal("$leave")])]
        return [ast.Try(body, [ast.ExceptHandler(body=[signal("$leave"), ast.Raise()])])]


def returns_before_cleaning_up(node: ast.AST) -> bool:
    cleans_up = isinstance(node, ast.With) or bool(getattr(node, "finalbody", None))
    return cleans_up and any(isinstance(one, ast.Return) for one in within(node))
