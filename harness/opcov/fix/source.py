"""One of the user's files: its syntax tree, and its text with probes or with edits."""

import difflib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import libcst as cst
from libcst import matchers
from libcst.metadata import MetadataWrapper, PositionProvider

from opcov.fix.nodes import descendants, literal, operands
from opcov.fix.notes import Refusal
from opcov.fix.text import spell

ASSIGNMENTS = (cst.Assign, cst.AugAssign, cst.AnnAssign)
_PROBED = (
    cst.Name, cst.Attribute, cst.Call, cst.Subscript, cst.BinaryOperation, cst.UnaryOperation,
    cst.Comparison, cst.BooleanOperation, cst.IfExp, cst.Tuple, cst.List, cst.ListComp,
)  # fmt: skip
_PARENTHESES: dict[str, Any] = {"lpar": [cst.LeftParen()], "rpar": [cst.RightParen()]}


@dataclass
class Edits:
    """New code for some nodes of a file."""

    # An expression's or a small statement's new text. An empty one removes the statement.
    replaced: dict[cst.CSTNode, str] = field(default_factory=dict)
    before: dict[cst.CSTNode, list[str]] = field(default_factory=dict)  # new lines


@dataclass(frozen=True)
class Edited:
    text: bytes
    origins: Mapping[int, int]  # for each line of code, the old line that it comes from

    def old_line(self, line: int) -> int:
        return self.origins.get(line, line)

    def new_line(self, line: int) -> int:
        return max((new for new, old in self.origins.items() if old == line), default=line)


class Source:
    def __init__(self, path: Path, raw: bytes) -> None:
        self.path, self.raw = path, raw
        try:
            self.module = cst.parse_module(raw)
        except (cst.ParserSyntaxError, SyntaxError, UnicodeError, RecursionError):
            raise Refusal("LibCST cannot read this file") from None
        if self.module.bytes != raw:
            raise Refusal("this file cannot be edited without changing its layout elsewhere")
        wrapper = MetadataWrapper(self.module, unsafe_skip_copy=True)
        self.positions = wrapper.resolve(PositionProvider)
        # New lines may be as long as the file's own, within reason.
        self.width = min(120, max(100, *map(len, raw.splitlines())))
        self.numbers = {node: number for number, node in enumerate(self.positions, 1)}

    def line(self, node: cst.CSTNode) -> int:
        return self.positions[node].start.line

    def lines(self, node: cst.CSTNode) -> range:
        return range(self.line(node), self.positions[node].end.line + 1)

    def with_probes(self, home: str, make: str, only: Collection[int] | None = None) -> bytes:
        """The file, with its values passed through the callable that `home.make` gives."""
        module = self.module.visit(_Probes(self, only))
        code = f"_opcov_ = __import__({home!r}, fromlist='_').{make}"
        return _with_first(module, code, same_line=True).bytes

    def edited(self, edits: Edits) -> Edited:
        editor = _Editor(edits)
        try:
            module = self.module.visit(editor)
        except (cst.CSTValidationError, cst.ParserSyntaxError):
            raise Refusal("the new code cannot be written in this place") from None
        texts = [*edits.replaced.values(), *(t for each in edits.before.values() for t in each)]
        if any("torch." in text for text in texts) and not self._imports_torch():
            module = _with_first(module, "import torch", same_line=False)
        positions = MetadataWrapper(module, unsafe_skip_copy=True).resolve(PositionProvider)
        origins = {}
        for new, old in reversed(editor.origins.items()):  # the inner statements come last
            if new in positions:
                first, lines = positions[new].start.line, self.lines(old)
                for line in range(first, positions[new].end.line + 1):
                    origins[line] = min(lines.start + line - first, lines[-1])
        return Edited(module.bytes, origins)

    def _imports_torch(self) -> bool:
        scope = (
            each
            for each in self.module.body
            if not isinstance(each, cst.FunctionDef | cst.ClassDef)
        )
        return any(
            alias.asname is None and alias.evaluated_name.split(".")[0] == "torch"
            for statement in scope
            for node in descendants(statement)
            if isinstance(node, cst.Import)
            for alias in node.names
        )


def diff(name: str, old: bytes, new: bytes) -> bytes:
    """A unified diff that `patch -p0` applies, whatever the encoding and the line endings."""
    label = name.encode(errors="surrogateescape") + b"\t" * (" " in name)
    sides = (side.splitlines(keepends=True) for side in (old, new))
    lines = difflib.diff_bytes(difflib.unified_diff, next(sides), next(sides), label, label)
    note = b"\n\\ No newline at end of file\n"
    return b"".join(line if line.endswith(b"\n") else line + note for line in lines)


def _with_first(module: cst.Module, code: str, same_line: bool) -> cst.Module:
    """Adds a statement after the docstring and the imports from __future__."""
    opening = matchers.SimpleStatementLine(
        [matchers.Expr(matchers.SimpleString()) | matchers.ImportFrom(matchers.Name("__future__"))]
    )
    body = list(module.body)
    index = next((i for i, each in enumerate(body) if not matchers.matches(each, opening)), 0)
    new, first = cst.ensure_type(cst.parse_statement(code), cst.SimpleStatementLine), body[index]
    if same_line and isinstance(first, cst.SimpleStatementLine):
        body[index] = first.with_changes(body=[*new.body, *first.body])
    else:
        moved = new.with_changes(leading_lines=first.leading_lines)
        body[index : index + 1] = [moved, first.with_changes(leading_lines=[])]
    return module.with_changes(body=body)


class _Probes(cst.CSTTransformer):
    def __init__(self, source: Source, only: Collection[int] | None) -> None:
        self.numbers, self.only = source.numbers, only
        self.evaluated: set[cst.CSTNode] = set()

    def on_visit(self, node: cst.CSTNode) -> bool:
        if isinstance(node, cst.FunctionDef) and any("jit" in spell(d) for d in node.decorators):
            return False  # TorchScript compiles the text
        if isinstance(node, cst.BaseStatement | cst.BaseSmallStatement) or node in self.evaluated:
            self.evaluated.update(operands(node))
        # f"{x=}" prints its own text.
        return not (isinstance(node, cst.FormattedStringExpression) and node.equal)

    def _probe(self, node: cst.CSTNode, value: cst.BaseExpression) -> cst.Call:
        value = value if value.lpar else value.with_changes(**_PARENTHESES)
        args = [cst.Arg(cst.Integer(str(self.numbers[node]))), cst.Arg(value)]
        return cst.Call(cst.Name("_opcov_"), args, **_PARENTHESES)

    def on_leave(self, original_node: Any, updated_node: Any) -> Any:
        if self.only is not None and self.numbers.get(original_node) not in self.only:
            return updated_node
        if isinstance(original_node, ASSIGNMENTS) and self.only:
            after = cst.Expr(self._probe(original_node, cst.Name("None")))
            return cst.FlattenSentinel([updated_node, after])
        if original_node in self.evaluated and isinstance(original_node, _PROBED):
            return (
                updated_node if literal(original_node) else self._probe(original_node, updated_node)
            )
        return updated_node


def _comments(nodes: Sequence[cst.CSTNode]) -> list[str]:
    found = (each for node in nodes for each in descendants(node))
    return [each.value for each in found if isinstance(each, cst.Comment)]


class _Editor(cst.CSTTransformer):
    def __init__(self, edits: Edits) -> None:
        self.replaced: Mapping[cst.CSTNode, str] = edits.replaced
        self.before = edits.before
        self.origins: dict[cst.CSTNode, cst.CSTNode] = {}  # of each statement

    def on_leave(self, original_node: Any, updated_node: Any) -> Any:
        text = self.replaced.get(original_node)
        if text is not None and isinstance(original_node, cst.BaseExpression):
            new = cst.parse_expression(f"({text})")
            return new.with_changes(
                lpar=original_node.lpar or new.lpar[1:], rpar=original_node.rpar or new.rpar[1:]
            )
        if text is not None:
            line = cst.ensure_type(cst.parse_statement(text or "pass"), cst.SimpleStatementLine)
            return line.body[0].with_changes(semicolon=original_node.semicolon)
        if original_node in self.before:
            return self._with_new_lines(original_node, updated_node)
        if isinstance(original_node, cst.BaseStatement):
            self.origins[updated_node] = original_node
        return updated_node

    def _with_new_lines(self, old: Any, new: Any) -> Any:
        lines: list[Any] = [cst.parse_statement(text) for text in self.before[old]]
        dropped = isinstance(old, cst.SimpleStatementLine) and self.replaced.get(old.body[0]) == ""
        if not dropped or (not lines and _comments([old])):
            lines.append(new.with_changes(leading_lines=[]))
        elif lines:
            lines[-1] = lines[-1].with_changes(trailing_whitespace=old.trailing_whitespace)
        else:
            return cst.RemoveFromParent()
        # A comment inside a call that was written anew moves above it.
        kept = _comments([*lines, *old.leading_lines])
        moved = [cst.EmptyLine(comment=cst.Comment(c)) for c in _comments([old]) if c not in kept]
        lines[0] = lines[0].with_changes(leading_lines=[*old.leading_lines, *moved])
        self.origins |= dict.fromkeys(lines, old)
        return cst.FlattenSentinel(lines) if len(lines) > 1 else lines[0]
