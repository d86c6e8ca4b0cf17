"""Short ways to build syntax. Our own names begin with `$`, which no program can spell."""

import ast
from collections.abc import Iterator

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def store(name: str) -> ast.Name:
    return ast.Name(name, ast.Store())


def call(name: str, *args: ast.expr) -> ast.Call:
    return ast.Call(load(name), list(args))


def signal(name: str) -> ast.stmt:
    """Tests a probe, which tells the host of an event."""
    return ast.If(load(name), [ast.Pass()])


def item(index: int, *parts: ast.expr) -> ast.expr:
    """Evaluates every part in order, and keeps one."""
    return ast.Subscript(ast.Tuple(list(parts), ast.Load()), ast.Constant(index), ast.Load())


def copied[T: ast.AST](node: T, **changes: object) -> T:
    fresh = type(node).__new__(type(node))
    vars(fresh).update(vars(node), **changes)
    return fresh


def within(*nodes: ast.AST) -> Iterator[ast.AST]:
    """These nodes and all beneath them, less what lies in a nested function or class."""
    for node in nodes:
        yield node
        if not isinstance(node, SCOPES):
            yield from within(*ast.iter_child_nodes(node))


def is_generator(node: ast.FunctionDef) -> bool:
    return any(isinstance(one, ast.Yield | ast.YieldFrom) for one in within(*node.body))


def is_docstring(node: ast.stmt) -> bool:
    return (
        isinstance(node, ast.Expr)
        and isinstance(node.value, ast.Constant)
        and isinstance(node.value.value, str)
    )


def parameters(args: ast.arguments) -> list[str]:
    listed = [*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg]
    return [one.arg for one in listed if one]


def bare(args: ast.arguments) -> ast.arguments:
    """The same parameters with no defaults or annotations."""
    return ast.arguments(
        [ast.arg(one.arg) for one in args.posonlyargs],
        [ast.arg(one.arg) for one in args.args],
        args.vararg and ast.arg(args.vararg.arg),
        [ast.arg(one.arg) for one in args.kwonlyargs],
        [None] * len(args.kwonlyargs),
        args.kwarg and ast.arg(args.kwarg.arg),
    )


def forwarded(name: str, args: ast.arguments) -> ast.Call:
    """A call that hands on every parameter."""
    given: list[ast.expr] = [load(one.arg) for one in (*args.posonlyargs, *args.args)]
    named = [ast.keyword(one.arg, load(one.arg)) for one in args.kwonlyargs]
    if args.vararg:
        given.append(ast.Starred(load(args.vararg.arg), ast.Load()))
    if args.kwarg:
        named.append(ast.keyword(None, load(args.kwarg.arg)))
    return ast.Call(load(name), given, named)
