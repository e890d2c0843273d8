"""Finds the user's own line in a stack, and reads names off its source. Needs no torch."""

import ast
import dis
import importlib.util
import io
import os
import re
import sys
import traceback
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from types import CodeType
from typing import NamedTuple

from opcov.backends.xla.program.flags import PACKAGE
from opcov.scan.calls import places
from opcov.scan.runs.messages import Line, UserProgram

INDEXING = ("__getitem__", "__setitem__", "select", "narrow")
_XLA = places.folder_of(PACKAGE)
_TORCH = os.path.join(os.sep, "torch", "")
# They stand between the user's call and the mode, and add nothing of their own.
_RELAYS = ("overrides.py", "_tensor.py", "functional.py", "_device.py")
_INSTRUCTIONS: dict[type[ast.expr], str] = {
    ast.Call: r"CALL_\w+",
    ast.Subscript: r"\w+_SUBSCR",
    ast.BinOp: r"BINARY_(?!SUBSCR)\w+",
}


class Caller(NamedTuple):
    """Who makes a torch call."""

    site: int  # stands for the whole stack
    at: Line
    direct: bool  # the user's own code, and not a library or a layer of torch's
    housekeeping: bool  # torch, for its own ends, as when a module moves
    instruction: tuple[CodeType, int] | None  # of the innermost frame that is not torch's


class Lines:
    """The source of one program, as it was when it was first asked for."""

    def __init__(self, program: UserProgram, sources: Mapping[str, bytes]) -> None:
        self._sources, self._folder = sources, os.getcwd()
        # An installed package is the user's own if that is what they run.
        self._package = program.target.partition(".")[0] if program.is_module else None
        self.owner, self.tree, self._line = cache(self._owner), cache(self._tree), cache(self._at)
        self.text = cache(self._text)
        self._callers: dict[tuple[tuple[str, int], ...], Caller] = {}

    def _owner(self, file: str) -> str:
        if file.startswith(("<", _XLA)):
            return "machinery"
        owner = places.owner(file)
        package = places.shown(file, "").partition("/")[0].removesuffix(".py")
        return "user" if owner == "library" and package == self._package else owner

    def caller(self) -> Caller:
        frame, stack, instruction = sys._getframe(1), [], None
        while frame:
            file = frame.f_code.co_filename
            if not file.startswith(places.OURS):
                stack.append((file, frame.f_lineno))
                if instruction is None and self.owner(file) != "machinery":
                    instruction = frame.f_code, frame.f_lasti
            frame = frame.f_back  # type: ignore[assignment]
        key = tuple(stack)
        if key not in self._callers:
            first = next((f for f, _ in stack if not (_TORCH in f and f.endswith(_RELAYS))), "<")
            housekeeping = first.startswith(places.TORCH_INTERNAL)
            direct = self.owner(first) == "user"
            self._callers[key] = Caller(hash(key), self.among(stack), direct, housekeeping, None)
        return self._callers[key]._replace(instruction=instruction)

    def raised_at(self, error: BaseException) -> Line:
        frames = reversed(list(traceback.walk_tb(error.__traceback__)))
        return self.among((frame.f_code.co_filename, line) for frame, line in frames)

    def among(self, frames: Iterable[tuple[str, int]]) -> Line:
        """The user's line among files and line numbers that are given innermost first."""
        outside = [frame for frame in frames if self.owner(frame[0]) != "machinery"]
        if not outside:
            return Line()
        own = next((frame for frame in outside if self.owner(frame[0]) == "user"), outside[0])
        return self._line(own, outside[0])

    def _at(self, own: tuple[str, int], innermost: tuple[str, int]) -> Line:
        via = f"{places.shown(innermost[0], self._folder)}:{innermost[1]}" * (own != innermost)
        code = places.statement(io.StringIO(self.text(own[0])).readlines(), own[1])
        return Line(places.shown(own[0], self._folder), own[1], via, code)

    def _text(self, file: str) -> str:
        try:
            source = self._sources.get(os.path.realpath(file)) or Path(file).read_bytes()
            return importlib.util.decode_source(source)
        except (OSError, SyntaxError, ValueError):
            return ""

    def _tree(self, file: str) -> list[ast.stmt | ast.expr]:
        """A file's statements and expressions, each after those that hold it."""
        try:
            nodes = ast.walk(ast.parse(self.text(file)))
            return [node for node in nodes if isinstance(node, ast.stmt | ast.expr)]
        except (SyntaxError, ValueError):
            return []

    def _around(self, file: str, line: int) -> list[ast.stmt | ast.expr]:
        return [node for node in self.tree(file) if node.lineno <= line <= (node.end_lineno or 0)]

    def operand(self, caller: Caller, position: int | str) -> str:
        """What the source calls an argument of the call. A method's tensor is at position 0."""
        node = self._expression(caller)
        if isinstance(node, ast.Subscript):
            operands: list[ast.expr] = [node.value, node.slice]
        elif isinstance(node, ast.BinOp):
            operands = [node.left, node.right]
        elif isinstance(node, ast.Call) and caller.direct:
            if isinstance(position, str):
                return _name(next((k.value for k in node.keywords if k.arg == position), None))
            owner = node.func.value if isinstance(node.func, ast.Attribute) else None
            is_function = not owner or ast.unparse(owner).partition(".")[0] in ("torch", "F", "nn")
            made_here = isinstance(owner, ast.Call)
            operands = [owner] if owner and (made_here or not is_function) else []
            operands += node.args
        else:
            return ""
        known = isinstance(position, int) and position < len(operands)
        return _name(operands[int(position)]) if known else ""

    def arguments(self, caller: Caller) -> str:
        """The source of what the user gives to the call, or else their whole statement."""
        node = None if caller.at.via else self._expression(caller)
        if not isinstance(node, ast.Call):
            return caller.at.code
        return ", ".join(map(ast.unparse, (*node.args, *node.keywords)))

    def result(self, caller: Caller) -> str:
        """The variable that the call's result is assigned to, or else its source, if short."""
        node = self._expression(caller)
        if node is None or caller.instruction is None:
            return ""
        for each in self._around(caller.instruction[0].co_filename, node.lineno):
            if isinstance(each, ast.Assign) and each.value is node:
                return ast.unparse(each.targets[0]).strip("()")
        return text if len(text := ast.unparse(node)) <= 40 else ""

    def _expression(self, caller: Caller) -> ast.expr | None:
        if caller.instruction is None:
            return None
        code, offset = caller.instruction
        line = next((n for start, end, n in code.co_lines() if start <= offset < end), None) or 0
        kinds = (ast.Call, ast.Subscript, ast.BinOp)
        nodes = [node for node in self._around(code.co_filename, line) if isinstance(node, kinds)]
        if positions := getattr(code, "co_positions", None):  # from Python 3.11
            _, end_line, _, end = list(positions())[offset // 2]
            nodes = [n for n in nodes if (n.end_lineno, n.end_col_offset) == (end_line, end)]
            return nodes[-1] if nodes else None
        return _by_order(code, offset, line, nodes)


def _by_order(code: CodeType, offset: int, line: int, nodes: Sequence[ast.expr]) -> ast.expr | None:
    """Finds an instruction's expression on Python 3.10, by its order among those of its kind."""
    spans = [range(start, end) for start, end, number in code.co_lines() if number == line]
    on_line = [each for each in dis.get_instructions(code) if any(each.offset in s for s in spans)]
    for kind, pattern in _INSTRUCTIONS.items():
        offsets = [each.offset for each in on_line if re.fullmatch(pattern, each.opname)]
        alike = [node for node in nodes if isinstance(node, kind)]
        if offset in offsets and len(offsets) == len(alike):
            alike.sort(key=lambda node: (node.end_lineno, node.end_col_offset))
            return alike[offsets.index(offset)]
    return None


def _name(node: ast.expr | None) -> str:
    """A variable as it is written, or the variables of an index such as `:, position - 1`."""
    if isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
        return ast.unparse(node)
    if node is None or isinstance(node, ast.Call):
        return ""
    inner = (_name(child) for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr))
    return ", ".join(dict.fromkeys(filter(None, inner)))
