"""Code as text, with marks that say where parentheses may be needed and what a trial supplies.

A rule builds one text. It is spelled one way for the patch and another for the trial, so the
code that is tried is the code that is offered. No Python source can hold the marks' NUL.
"""

import ast
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, cast

import libcst as cst

from opcov.fix.notes import Refusal

_LEAF = re.compile(r"\0<(\d+):(.*?)\0>", re.DOTALL)
_NO_INDENT = cst.Module([])


def group(code: str) -> str:
    """Marks code that gets parentheses if its place needs them."""
    return f"\0({code}\0)"


def leaf(number: int, code: str) -> str:
    """Marks an operand of a chain. A trial takes its value from the running program."""
    return f"\0<{number}:{_without_leaves(code)}\0>"


def _without_leaves(code: str) -> str:
    return _LEAF.sub(r"\2", code)


def for_trial(code: str) -> str:
    return _LEAF.sub(r"_trial_.leaf(\1)", code).replace("\0", "")


def for_patch(code: str) -> str:
    """The code as it is offered, with only the marked parentheses that change the meaning."""
    code = _without_leaves(code)
    meaning = _meaning(code)
    if meaning is None:
        raise Refusal("the new code cannot be written in this place")
    while (end := code.find("\0)")) >= 0:
        start = code.rfind("\0(", 0, end)
        before, inner, after = code[:start], code[start + 2 : end], code[end + 2 :]
        bare = before + inner + after
        code = bare if _meaning(bare) == meaning else f"{before}({inner}){after}"
    return code


def _meaning(code: str) -> str | None:
    try:
        return ast.dump(ast.parse(code.replace("\0", "")))
    except SyntaxError:
        return None


def names_in(code: str) -> frozenset[str]:
    """The variables that code reads, and perhaps some more words."""
    return frozenset(re.findall(r"(?<![\w.])[^\W\d]\w*", _without_leaves(code)))


def is_name(code: str) -> bool:
    """Whether code is a variable or an attribute, and so can be written twice."""
    return all(part.isidentifier() for part in for_patch(group(code)).split("."))


def has_only_names(code: str) -> bool:
    """Whether each operand is a variable or an attribute."""
    return all(is_name(text) for _, text in _LEAF.findall(code))


def on_one_line(code: str) -> str:
    """Joins the lines of code that moves to where its old indentation would not fit."""
    joined = re.sub(r",?\s*\n\s*(?=[)\]])|(?<=[(\[])\s*\n\s*", "", code)
    joined = re.sub(r"\s*\n\s*", " ", joined)
    return joined if "#" not in code and _meaning(joined) == _meaning(code) else code


def wrapped(code: str, width: int, indent: str) -> str:
    """A statement that is too long, with its longest call's arguments on lines of their own."""
    if len(code) <= width or "\n" in code or not code.isascii():
        return code
    nodes = list(ast.walk(ast.parse(code)))
    calls = [each for each in nodes if isinstance(each, ast.Call) and each.args]
    if not calls or any(isinstance(each, ast.JoinedStr) for each in nodes):
        return code
    call = max(calls, key=lambda each: (each.end_col_offset or 0) - (each.func.end_col_offset or 0))
    start, end = code.index("(", call.func.end_col_offset) + 1, (call.end_col_offset or 0) - 1
    inside = code[start:end]
    if len(indent) + len(inside) > width:
        nested: list[Any] = [*call.args, *call.keywords]
        args = (code[each.col_offset : each.end_col_offset] for each in nested)
        inside = f",\n{indent}".join(args) + ","
    new = f"{code[:start]}\n{indent}{inside}\n{code[end:]}"
    return new if _meaning(new) == _meaning(code) else code


class _Holes(cst.CSTTransformer):
    def __init__(self, holes: Mapping[cst.CSTNode, cst.Name]) -> None:
        self.holes = holes

    def on_visit(self, node: cst.CSTNode) -> bool:
        return node not in self.holes

    def on_leave(self, original_node: Any, updated_node: Any) -> Any:
        return self.holes.get(original_node, updated_node)


def spell(node: cst.CSTNode, parts: Mapping[Any, str] | None = None) -> str:
    """A node as the user wrote it, less its own parentheses, with other code for some parts."""
    holes, codes = [], []
    for part, code in (parts or {}).items():
        same = _without_leaves(code) == spell(part)
        stay = same or any("\n" in spell(each) for each in (*part.lpar, *part.rpar))
        holes.append((part, stay))
        codes.append(code if same else group(code))
    text = _template(node, tuple(holes))
    return re.sub(r"\(_hole_(\d+)_\)", lambda hole: codes[int(hole[1])], text) if holes else text


@lru_cache(maxsize=2**14)
def _template(node: cst.CSTNode, holes: tuple[tuple[Any, bool], ...]) -> str:
    """A node's code with holes. Each hole is a part, and whether its parentheses stay."""
    names = {
        part: cst.Name(
            f"_hole_{index}_",
            [*(part.lpar if stay else ()), cst.LeftParen()],  # so that it can follow a keyword
            [cst.RightParen(), *(part.rpar if stay else ())],
        )
        for index, (part, stay) in enumerate(holes)
    }
    if names:
        node = cast(cst.CSTNode, node.visit(_Holes(names)))
    if isinstance(node, cst.BaseExpression) and node.lpar and getattr(node, "elements", True):
        node = node.with_changes(lpar=(), rpar=())
    if isinstance(node, cst.BaseSmallStatement):
        node = node.with_changes(semicolon=cst.MaybeSentinel.DEFAULT)
    return _NO_INDENT.code_for_node(node)
