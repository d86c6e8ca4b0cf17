"""Rewrites expressions so that a call which may reach the reader's code is awaited.

`await` is allowed in comprehensions, and turns a generator expression into an asynchronous one, so
every expression keeps its shape and its order of evaluation. No node is changed in place.
"""

import ast
from typing import cast

from ..runtime.consumers import CONSUMERS
from .nodes import bare, call, copied, item, load, parameters, store
from .stops import Routine, Stops, visit
from .survey import Survey, is_container_method

UNTOUCHED = {"annotation", "returns", "type_params", "pattern"}
NESTED = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Expressions:
    def __init__(self, survey: Survey, stops: Stops) -> None:
        self.survey = survey
        self.stops = stops
        # None in the body of a class, which cannot pause.
        self.routine: Routine | None = None
        # The methods of the class in whose method we are.
        self.methods: set[str] = set()
        # Not in a comprehension or a lambda, where `:=` may not be allowed.
        self.is_outermost = True

    def children[T: ast.AST](self, node: T, **done: object) -> T:
        """A copy with its parts rewritten, other than those in `done`."""
        for name, part in ast.iter_fields(node):
            if name not in done and name not in UNTOUCHED:
                done[name] = self.part(part)
        return copied(node, **done)

    def part(self, part: object) -> object:
        if isinstance(part, list):
            return [self.part(one) for one in cast("list[object]", part)]
        if isinstance(part, ast.expr):
            return self.expression(part)
        if isinstance(part, ast.keyword) and part.arg == "key" and type(part.value) is ast.Lambda:
            return part
        if isinstance(part, ast.comprehension) and self.is_stepped_through(part.iter):
            source = call("$iterate", self.expression(part.iter))
            return self.children(part, iter=source, is_async=1)
        return self.children(part) if isinstance(part, ast.AST) and part._fields else part

    def is_stepped_through(self, iterable: ast.expr) -> bool:
        return self.routine is not None and self.survey.may_be_generator(iterable)

    def expression(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Name | ast.Constant):
            return node
        outer = self.is_outermost
        self.is_outermost &= not isinstance(node, NESTED)
        made = self.rewritten(node)
        self.is_outermost = outer
        return ast.copy_location(made, node)

    def rewritten(self, node: ast.expr) -> ast.expr:
        match node, self.routine:
            case ast.Lambda() as function, _:
                return self.anonymous(function)
            case ast.Call() as invocation, Routine():
                return self.invocation(invocation)
            case ast.GeneratorExp() as lazy, Routine() if self.survey.steps_into(node):
                return call("$generator", self.asynchronous(lazy))
            case ast.Starred(value=ast.Call() | ast.GeneratorExp() as value), _ if (
                self.is_stepped_through(value)
            ):
                return copied(node, value=ast.Await(call("$drain", self.expression(value))))
            case ast.Yield() as handing, Routine() as routine:
                return self.yielding(handing, routine)
            case ast.YieldFrom(value=value), _:
                is_fresh = isinstance(value, ast.Call) and self.survey.bindings(value.func) == {
                    "generator"
                }
                return ast.Await(call("$delegate", self.expression(value), ast.Constant(is_fresh)))
            case _:
                return self.children(node)

    def asynchronous(self, node: ast.GeneratorExp) -> ast.GeneratorExp:
        """It gets an `await` that is never reached, since its own may all lie outside it."""
        made = self.children(node)
        made.elt = ast.IfExp(ast.Constant(True), made.elt, ast.Await(ast.Constant(None)))
        return made

    def invocation(self, node: ast.Call) -> ast.expr:
        route = self.survey.route(node)
        match self.children(node):
            case ast.Call(func=ast.Name(id="locals" | "vars" | "dir"), args=[]) if route == "plain":
                return call("$visible", node)
            case (
                ast.Call(
                    func=ast.Name(id=name),
                    args=[ast.Call(ast.Name(id="$generator"), [body]), *rest],
                ) as made
            ) if (
                name in CONSUMERS
                and self.survey.is_built_in(name)
                and route != "plain"
                and not self.survey.is_reflective
            ):
                made.func, made.args = load(f"$consume {name}"), [made.func, body, *rest]
            case made if route == "plain":
                return made
            case ast.Call(func=ast.Name(id=name) as callee) as made if route == "direct":
                # Reading the reader's own name first keeps the error if it is not yet defined.
                defined = ast.Compare(callee, [ast.IsNot()], [ast.Constant(None)])
                made.func = ast.IfExp(defined, load(f"$twin {name}"), callee)
            case ast.Call(func=ast.Attribute(ast.Name(id="self"), name) as callee) as made if (
                name in self.methods and self.survey.is_direct(name, method=True)
            ):
                made.func = copied(callee, attr=f"$twin {name}")
            case made if self.may_be_built_in(node):
                return unless_built_in(made)
            case made:
                made.func = call("$step", made.func)
        return ast.Await(made)

    def may_be_built_in(self, node: ast.Call) -> bool:
        """As in `seen.add(x)`, where one of the reader's classes has an `add` too."""
        is_in_function = self.is_outermost and self.routine is not None and self.routine.index > 0
        parts = [one for given in (*node.args, *node.keywords) for one in ast.walk(given)]
        is_simple = not any(isinstance(one, (ast.Call, ast.Yield, *NESTED)) for one in parts)
        return is_in_function and is_simple and is_container_method(node.func)

    def yielding(self, node: ast.Yield, routine: Routine) -> ast.expr:
        value = self.expression(node.value or ast.Constant(None))
        stop = self.stops.add(routine, node.lineno, "return")
        self.stops.stops[stop]["yields"] = True
        shown = item(0, ast.NamedExpr(store("$value"), value), visit(stop, load("$value")))
        if routine.delegates:
            return ast.Await(call("$hand out", ast.Tuple([shown], ast.Load())))
        self.stops.exits.append(stop)
        return item(0, ast.Yield(shown), ast.UnaryOp(ast.Not(), load("$resume")))

    def anonymous(self, node: ast.Lambda) -> ast.expr:
        """A lambda cannot await, so its twin is a generator expression that gives one value."""
        original = self.children(node, body=node.body)
        if any(
            isinstance(one, ast.NamedExpr | ast.Yield | ast.YieldFrom) for one in ast.walk(node)
        ):
            return original
        names = parameters(node.args)
        routine = self.stops.routine(
            "<lambda>", names, [], (node.lineno, node.end_lineno or node.lineno)
        )
        first = self.stops.add(routine, node.lineno, "statement")
        outer, self.routine = self.routine, routine
        body = self.expression(node.body)
        self.routine = outer
        last = self.stops.add(routine, node.lineno, "return")
        self.stops.entries.append(first)
        self.stops.exits.append(last)

        def binding(target: ast.expr, value: ast.expr, stop: ast.expr) -> ast.comprehension:
            passed: list[ast.expr] = [ast.UnaryOp(ast.Not(), stop)]
            return ast.comprehension(target, ast.List([value], ast.Load()), passed, 0)

        result = f"$routine {routine.index}"
        targets = ast.Tuple([*map(store, names)], ast.Store())
        clauses = [
            binding(targets, ast.Tuple([*map(load, names)], ast.Load()), visit(first)),
            binding(store(result), body, visit(last, load(result))),
        ]
        twin = ast.Lambda(bare(node.args), call("$once", ast.GeneratorExp(load(result), clauses)))
        return call("$pair", original, twin)


def unless_built_in(made: ast.Call) -> ast.expr:
    """Awaits the call only if its method turns out not to be a built-in one."""
    kind = call("$type", ast.NamedExpr(store("$method"), made.func))
    is_built_in = ast.Compare(kind, [ast.Is()], [load("$built-in")])
    awaited = ast.Await(copied(made, func=call("$step", load("$method"))))
    return ast.IfExp(is_built_in, copied(made, func=load("$method")), awaited)
