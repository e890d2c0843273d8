"""A call of an op whose axes carry labels, and the ways to make one of them dynamic.

`$(x<a,b>, DIM, index<a,2 int64 0..3>)` is the notation; docs/catalog.md has its table.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from opcov.core.dtypes import DTYPES

STATIC_SIZES = {"a": 3, "b": 5, "c": 2, "d": 4}
DYNAMIC = ("n", "m")
_DECLARATION = re.compile(r"(\w+)<([^<>]*)>")

InputData = dict[str, Any]


@dataclass(frozen=True)
class CallTemplate:
    code: str
    inputs: dict[str, InputData]

    @classmethod
    def parse(cls, text: str) -> "CallTemplate":
        inputs = {name: _input(words) for name, words in _DECLARATION.findall(text)}
        return cls(_DECLARATION.sub(r"\1", text), inputs)

    def placements(self) -> Iterator[tuple[str, "CallTemplate"]]:
        """Calls with a dynamic dimension and no label left, the most telling one first."""
        shapes = [given["shape"] for given in self.inputs.values() if given.get("shape")]
        if any(extent in DYNAMIC for shape in shapes for extent in shape):
            yield "", self._placed("n")
            return
        lead = shapes[0]
        first, last = lead[0], lead[-1] if lead[-1] != lead[0] else None
        if "DIM" in self.code:
            yield "along", self._placed(first, dim=0)
            yield "across", self._placed(first, dim=len(lead) - 1)
            if last in STATIC_SIZES:
                yield "last_along", self._placed(last, dim=len(lead) - 1)
                yield "last_across", self._placed(last, dim=0)
        else:
            if first in STATIC_SIZES:
                yield "first", self._placed(first)
            if last in STATIC_SIZES:
                yield "last", self._placed(last)
            if len(lead) > 1 and first in STATIC_SIZES and lead in shapes[1:]:
                yield "one", self._broadcasting(lead)._placed(first)
        own = [e for shape in shapes[1:] for e in shape if e in STATIC_SIZES and e not in lead]
        if own:
            yield "other", self._placed(own[0], dim=0)

    def _broadcasting(self, shape: list[int | str]) -> "CallTemplate":
        """Takes the first axis from every operand of this shape but the first."""
        _, *rest = (name for name, given in self.inputs.items() if given.get("shape") == shape)
        narrowed = {name: self.inputs[name] | {"shape": shape[1:]} for name in rest}
        return replace(self, inputs=self.inputs | narrowed)

    def _placed(self, label: str, dim: int = 0) -> "CallTemplate":
        sizes: dict[str, int | str] = {**STATIC_SIZES, label: "n"}
        inputs = {
            name: given | {"shape": [sizes.get(extent, extent) for extent in given["shape"]]}
            if "shape" in given
            else given
            for name, given in self.inputs.items()
        }

        def size(found: re.Match[str]) -> str:
            if found[1] != label:
                return str(sizes[found[1]])
            name = next(name for name in inputs if "n" in inputs[name].get("shape", ()))
            return f"{name}.shape[{inputs[name]['shape'].index('n')}]"

        return CallTemplate(
            re.sub(r"@([a-dn])\b", size, self.code).replace("DIM", str(dim)), inputs
        )

    def source(self, callee: str, **keywords: object) -> str:
        """Writes the code. `callee` is a function's name, or a method's with its leading dot."""
        tree = _Callee(callee, keywords).visit(ast.parse(self.code.replace("$", "OP")))
        # A statement that only declares an input has done its work.
        # Python 3.10 alone writes brackets around the targets of an assignment.
        return "\n".join(
            re.sub(r"^\(([\w, ]+)\) = ", r"\1 = ", ast.unparse(statement))
            for statement in tree.body
            if not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Name))
        )


class _Callee(ast.NodeTransformer):
    def __init__(self, callee: str, keywords: dict[str, Any]) -> None:
        self.callee, self.keywords = callee, keywords

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id == "OP":
            if self.callee.startswith("."):
                # The tensor is not always first: polygamma(2, x) is x.polygamma_(2).
                tensor = next(arg for arg in node.args if not isinstance(arg, ast.Constant))
                node.args.remove(tensor)
                node.func = ast.Attribute(tensor, self.callee[1:], ast.Load())
            else:
                node.func.id = self.callee
            node.keywords += [ast.keyword(k, ast.Constant(v)) for k, v in self.keywords.items()]
        return node


def _input(declaration: str) -> InputData:
    extents, *words = declaration.split(" ")
    given: InputData
    if extents.startswith("["):
        given = {"values": ast.literal_eval(extents)}
    else:
        given = {"shape": [int(e) if e.isdigit() else e for e in extents.split(",") if e]}
    for word in words:
        if word in DTYPES:
            given["dtype"] = word
        elif ".." in word:
            given["range"] = [ast.literal_eval(end) for end in word.split("..")]
        elif word == "const":
            given["grad"] = False
        else:
            given["from"] = word
    return given
