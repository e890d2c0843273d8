"""Follows a dynamic size from `x.shape` into Python, for as far as it stays a SymInt on XLA."""

import linecache
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch

from opcov.scan.calls import places
from opcov.scan.calls.calls import Call, Callee
from opcov.scan.calls.follower import Follower
from opcov.scan.calls.journal import Extent, Shape, Symbol, symbols_of
from opcov.scan.calls.marks import Mark, Node
from opcov.scan.calls.sizes import Size, extent_after, plain

_SHAPE_USE = re.compile(r"\.(?:shape|size\(\))(?:\[(-?\d+)\])?")
SIZE_READ = (
    "a size is read into Python: followed through arithmetic and torch calls, "
    "but not through range(), math or lists"
)
SIZE_FROZEN = "a size becomes a plain number: what is built from it compiles again for each size"


@dataclass
class SizeReader:
    follower: Follower
    lose: Callable[[str, str], None]
    listening: Callable[[], bool]  # not while torch's own code computes with a size

    def read(self, who: Callee, args: tuple[Any, ...], kwargs: dict[str, Any], result: Any) -> Any:
        mark = self.follower.marks.get(args[0]) if args else None
        if mark is None:
            return None
        if who.name == "__len__":
            if isinstance(mark.shape[0], Extent):
                self.lose("len", SIZE_FROZEN)
            return None
        if who.name in ("numel", "nelement"):
            self.lose(who.op, SIZE_READ)
            return self._size(args[0], "{}.numel()", _product(mark.shape, result))
        if isinstance(result, int):
            axis = args[1] if len(args) > 1 else kwargs["dim"]
            if isinstance(extent := mark.shape[axis], int):
                return None
            self.lose(who.op, SIZE_READ)
            return self._size(args[0], f"{{}}.size({axis})", extent)
        if _uses_dynamic_axis(mark.shape):
            self.lose(who.op, SIZE_READ)
        return torch.Size(
            [
                e if isinstance(e, int) else self._size(args[0], f"{{}}.shape[{axis}]", e)
                for axis, e in enumerate(mark.shape)
            ]
        )

    def _size(self, tensor: torch.Tensor, text: str, extent: Extent) -> Size:
        follower = self.follower
        call = Call(Callee("size", "size", text, "function"), (tensor,), {}, follower.marks)
        step = follower.step(call, follower.operands(call))
        step.key = step.operands[0].source  # a read is no call of its own
        node = Node(step, follower.parents(call))
        return Size.of(extent.real, Mark(step.results[0], (extent,), node), self)

    def on_size(self, op: str, text: str, operands: tuple[Any, ...], result: Any) -> Any:
        """Arithmetic on a size is a call like any other: XLA lacks some of it."""
        if not self.listening():
            return result
        follower, place = self.follower, places.here()
        call = Call(Callee(op, op, text, "function"), operands, {}, follower.marks)
        step = follower.step(call, follower.operands(call))
        parents = follower.parents(call)
        follower.record(place, step, parents, [])
        if isinstance(result, bool):
            self.lose(op, "the program branches on a size; only the branch it took was scanned")
        elif not isinstance(result, int) or op == "int(size)":
            self.lose(op, SIZE_FROZEN)
        else:
            node = Node(step, parents)
            mark = Mark(step.results[0], (extent_after(op, operands, result),), node)
            return Size.of(plain(result), mark, self)
        return result


def _product(shape: Shape, real: int) -> Extent:
    extents = [extent for extent in shape if isinstance(extent, Extent)]
    factor = math.prod(extent for extent in shape if isinstance(extent, int))
    if len(extents) == 1 and factor:
        only = extents[0]
        return Extent(tuple((s, own * factor) for s, own in only.terms), only.constant * factor)
    bound = factor * math.prod(extent.bound for extent in extents)
    return Extent.of(Symbol(real, bound, symbols_of(extents)[0].origin))


def _uses_dynamic_axis(shape: Shape) -> bool:
    """False where the line asks for nothing but static axes, as in `x.shape[1]`."""
    frame = places.caller()
    line = linecache.getline(frame.f_code.co_filename, frame.f_lineno) if frame else ""
    axes = _SHAPE_USE.findall(line)
    return not axes or not all(
        axis and -len(shape) <= int(axis) < len(shape) and isinstance(shape[int(axis)], int)
        for axis in axes
    )
