"""Reads a syntax tree: what a node binds, computes or spells out."""

import ast
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import libcst as cst

from opcov.fix.text import spell

# Their names are not values that the program computes.
_NOT_EVALUATED = (
    cst.Annotation, cst.Decorator, cst.Import, cst.ImportFrom, cst.Global, cst.Nonlocal,
    cst.MatchPattern, cst.Parameters, cst.TypeAlias, cst.TypeParameters,
)  # fmt: skip
_OPERATORS = {
    "Add": "add", "Subtract": "sub", "Multiply": "mul", "Divide": "div", "Power": "pow",
    "FloorDivide": "floor_divide", "Modulo": "remainder", "MatrixMultiply": "matmul",
    "BitAnd": "bitwise_and", "BitOr": "bitwise_or", "BitXor": "bitwise_xor",
    "BitInvert": "bitwise_not", "Minus": "neg", "Equal": "eq", "NotEqual": "ne",
    "LessThan": "lt", "LessThanEqual": "le", "GreaterThan": "gt", "GreaterThanEqual": "ge",
}  # fmt: skip


@lru_cache(maxsize=2**16)
def children(node: cst.CSTNode) -> Sequence[cst.CSTNode]:
    """A node's children, cached since LibCST builds the node anew to list them."""
    return node.children


def targets(node: cst.CSTNode) -> Iterator[cst.BaseExpression]:
    """The variables, attributes and subscripts that a node itself binds or deletes."""
    binders = (cst.AssignTarget, cst.AugAssign, cst.AnnAssign, cst.For, cst.CompFor, cst.NamedExpr)
    pending: list[cst.BaseExpression] = []
    if isinstance(node, (*binders, cst.Del)):
        pending.append(node.target)
    elif isinstance(node, cst.AsName | cst.FunctionDef | cst.ClassDef):
        pending.append(node.name)
    while pending:
        target = pending.pop()
        if isinstance(target, cst.Tuple | cst.List):
            pending.extend(element.value for element in target.elements)
        else:
            yield target


def operands(node: cst.CSTNode) -> Iterator[cst.BaseExpression]:
    """The outermost expressions below a node whose values the program computes."""
    if isinstance(node, _NOT_EVALUATED):
        return
    stored = list(targets(node))
    for target in stored:
        yield from operands(target)
    skipped = [getattr(node, name, None) for name in ("attr", "keyword")]
    if stored:
        skipped.append(getattr(node, "target", None) or getattr(node, "name", None))
    for child in children(node):
        if any(child is each for each in skipped):
            continue
        piece = isinstance(child, cst.StarredElement) or isinstance(node, cst.ConcatenatedString)
        if isinstance(child, cst.BaseExpression) and not piece:
            yield child
        elif not isinstance(child, cst.BaseSuite):
            yield from operands(child)


def descendants(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    yield node
    for child in children(node):
        yield from descendants(child)


def operator(node: cst.CSTNode | None) -> str:
    """The op that an operator stands for, in an expression or before `=`."""
    return _OPERATORS.get(type(node).__name__.removesuffix("Assign"), "")


def literal(node: cst.CSTNode) -> list[Any]:
    """The value of a number, a string, None, True, False or an ellipsis; else nothing."""
    inner = node.expression if isinstance(node, cst.UnaryOperation) else node
    named = isinstance(inner, cst.Name) and inner.value in ("None", "True", "False")
    if named or isinstance(inner, cst.Integer | cst.Float | cst.SimpleString | cst.Ellipsis):
        try:
            return [ast.literal_eval(spell(node))]
        except ValueError:
            pass
    return []
