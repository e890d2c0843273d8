"""Checks the Python in a spec, without running it."""

import ast
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

MAX_CHARACTERS = 100_000
# Programs are written with ast.unparse, which takes three stack frames a level.
MAX_NESTING = 150


class Unusable(Exception):
    def __init__(self, message: str, line: int = 0) -> None:
        self.message = message
        self.line = line


def endings(body: list[ast.stmt]) -> Iterator[list[ast.stmt]]:
    """The blocks whose last statement gives the result: `with` and `if`/`else` pass it on."""
    last = body[-1]
    if isinstance(last, ast.With):
        yield from endings(last.body)
    elif isinstance(last, ast.If) and last.orelse:
        yield from endings(last.body)
        yield from endings(last.orelse)
    else:
        yield body


def written_name(statement: ast.stmt) -> str | None:
    """The x of `x += 1` and of `x[i] = 0`."""
    if isinstance(statement, ast.AugAssign):
        target: ast.expr = statement.target
    elif isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Subscript):
        target = statement.targets[0]
    else:
        return None
    while isinstance(target, ast.Subscript | ast.Attribute):
        target = target.value
    return target.id if isinstance(target, ast.Name) else ""


@lru_cache(maxsize=1024)
def check_statements(source: str) -> None:
    """Checks a spec's `run`. Raises SyntaxError or Unusable."""
    with _python(source):
        if len(source) <= MAX_NESTING and _is_expression(source):  # most are, and need no tree
            return
        body = _shallow(ast.parse(source), source).body
        if not body:
            raise Unusable("there is no code; write the call to test, such as x.sum(0)")
        # The parser lets `break`, `import *` and f(a=1, a=2) through.
        arguments = ast.arguments([], [], None, [], [], None, [])
        function = ast.FunctionDef(
            name="op", args=arguments, body=body, decorator_list=[], lineno=1, col_offset=0
        )
        compile(ast.Module([function], []), "<run>", "exec")
    for *_, last in endings(body):
        if not isinstance(last, ast.Expr | ast.Return) and written_name(last) is None:
            raise Unusable("the code has no result; end it with an expression", last.lineno)


def _is_expression(source: str) -> bool:
    try:
        compile(source, "<run>", "eval")
    except SyntaxError:
        return False
    return not source[:1].isspace()  # eval forgives an indent; a statement does not


def names_in_expression(source: str) -> set[str]:
    """The names that an expression uses. Raises SyntaxError or Unusable."""
    with _python(source):
        tree = ast.parse(source, mode="eval")
        compile(tree, "<compare>", "eval")
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


@contextmanager
def _python(source: str) -> Iterator[None]:
    if len(source) > MAX_CHARACTERS:
        raise Unusable(
            f"the code is above the limit of {MAX_CHARACTERS:,} characters; "
            "import it from a module beside the spec"
        )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except (ValueError, RecursionError, MemoryError) as error:
        raise Unusable(f"Python cannot read this code: {error}; simplify it") from None


def _shallow(tree: ast.Module, source: str) -> ast.Module:
    level: list[ast.AST] = [tree] if len(source) > MAX_NESTING else []
    for _ in range(MAX_NESTING):
        if not level:
            return tree
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    raise Unusable(f"the code nests deeper than the limit of {MAX_NESTING}; use several statements")
