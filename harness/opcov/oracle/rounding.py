"""Learns how far rounding alone can move a result, by rounding differently in eager PyTorch."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

import torch

from opcov.backends.xla import private as xla
from opcov.core.facts import Point
from opcov.oracle.compare import Incomparable
from opcov.oracle.nests import leaves
from opcov.oracle.reference import HOST, Reference, same

_NEIGHBOURS = 6
# Not every op: a nudged maximum would no longer equal its input, which its gradient tests for.
_ROUNDING_OPS = frozenset(
    {"_to_copy", "add", "sub", "mul", "div", "sum", "mean", "mm", "addmm", "bmm", "convolution"}
)
_UNREPEATABLE = "eager PyTorch gives another result on each run; seed the spec, or set `compare`"


def nudged(tensor: torch.Tensor, generator: torch.Generator, coarse: bool) -> torch.Tensor:
    """Moved up or down by a unit in the last place; with `coarse`, in bfloat16's."""
    if not (tensor.is_floating_point() or tensor.is_complex()):
        return tensor
    data = tensor.detach()
    # Whole numbers are exact, and may be on their way to being indices.
    if torch.equal(data.real, data.real.round()):
        return tensor
    steps = torch.randint(0, 2, data.shape, generator=generator).mul(2).sub(1).to(data.dtype)
    moved = data * (1 + steps * torch.finfo(torch.bfloat16 if coarse else data.dtype).eps)
    return moved.requires_grad_(tensor.requires_grad)


class _RoundOtherwise(xla.DispatchMode):
    """Reaches what nudged inputs cannot: weights, and steps taken in a coarser dtype."""

    def __init__(self, generator: torch.Generator, coarse: bool) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.generator, self.coarse = generator, coarse

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **(kwargs or {}))
        if func.overloadpacket.__name__ in _ROUNDING_OPS and isinstance(result, torch.Tensor):
            result.copy_(nudged(result, self.generator, self.coarse))
        return result


def neighbours(
    reference: Reference, point: Point, pad: int, written: Collection[int], coarse: bool
) -> list[dict[str, Any]]:
    program = reference.program
    again = Reference.run(program, program.inputs(HOST, point, pad)).parts(written)
    pairs = zip(leaves(again), leaves(reference.parts(written)), strict=False)
    if not all(_equal(ours, theirs) for (_, ours), (_, theirs) in pairs):
        raise Incomparable(_UNREPEATABLE)  # or its noise would count as rounding
    found = []
    generator = torch.Generator().manual_seed(0)
    for _ in range(_NEIGHBOURS):
        # Higher-order ops refuse the mode, and a nudge may leave the op's domain.
        for mode in (_RoundOtherwise(generator, coarse), None):
            args = [nudged(t, generator, coarse) for t in program.inputs(HOST, point, pad)]
            with suppress(Exception):
                found.append(Reference.run(program, args, mode).parts(written))
                break
    return found


def _equal(ours: Any, theirs: Any) -> bool:
    if isinstance(ours, torch.Tensor) and isinstance(theirs, torch.Tensor):
        return same(ours, theirs)
    return repr(ours) == repr(theirs)
