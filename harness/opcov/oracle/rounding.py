"""Learns how far rounding alone can move a result, by rounding differently in eager PyTorch."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map

from opcov.oracle.nests import Parts, is_inexact, widened

_PAIRS = 3  # of runs with opposite errors, with the inputs moved and again without
_WIDER = {
    **dict.fromkeys((torch.float16, torch.bfloat16, torch.float32), torch.float64),
    torch.complex64: torch.complex128,
}
_NARROWER = {torch.float64: torch.float32, torch.complex128: torch.complex64}


@dataclass
class Neighbours:
    """The results of runs that differ from the reference in their rounding alone."""

    # With the very same inputs, so that each is an answer that a sound device might give.
    possible: list[Parts] = field(default_factory=list)
    # With the inputs moved too, which shows what cancellation within one op can do.
    nearby: list[Parts] = field(default_factory=list)
    rounded_in: set[torch.dtype] = field(default_factory=set)
    magnitude: float = 0.0  # the largest norm of an input or an intermediate value


def neighbours(
    inputs: Sequence[torch.Tensor],
    run: Callable[[list[torch.Tensor], TorchDispatchMode | None], Parts],
    *,
    coarse: bool = False,
) -> Neighbours:
    """Calls `run` with a mode that moves rounded values by a unit in the last place.

    With `coarse`, the unit is bfloat16's.
    """
    found = Neighbours()
    for move_inputs, seed, sign in product((True, False), range(_PAIRS), (1, -1)):
        mode = _RoundOtherwise(found, seed, sign, coarse)
        # Higher-order ops refuse the mode, and a moved value may leave the op's domain.
        for context in (mode, None) if move_inputs else (mode,):
            with suppress(RuntimeError, ValueError, IndexError, AssertionError, TypeError):
                given = list(map(mode.moved_input if move_inputs else torch.clone, inputs))
                (found.nearby if move_inputs else found.possible).append(run(given, context))
                break
    return found


class _RoundOtherwise(TorchDispatchMode):
    """Moves each value that an op had to round, and no other.

    So a maximum still equals its input, which its gradient tests for, and `x * 2` equals `x + x`.
    """

    def __init__(self, found: Neighbours, seed: int, sign: int, coarse: bool) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._found, self._sign, self._coarse = found, sign, coarse
        self._generator = torch.Generator().manual_seed(seed)

    def moved_input(self, tensor: torch.Tensor) -> torch.Tensor:
        if not is_inexact(tensor):
            return tensor.clone()
        # Whole numbers are exact, and may be on their way to being indices.
        whole = torch.equal(tensor.real, tensor.real.round())
        return self._moved(tensor, torch.tensor(not whole))

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        arguments = args, kwargs or {}
        if func.is_view or torch.Tag.nondeterministic_seeded in func.tags or "empty" in func.name():
            return func(*args, **arguments[1])
        # An op from elsewhere may do more than compute, and must not run three times.
        rounded = _rounded_by(func, arguments) if func.namespace == "aten" else []
        result = func(*args, **arguments[1])
        for index, tensor in enumerate(tree_leaves(result)):
            if _is_dense_float(tensor):
                known = index < len(rounded) and rounded[index].shape == tensor.shape
                with suppress(RuntimeError):  # its elements share memory
                    tensor.copy_(
                        self._moved(tensor, rounded[index] if known else torch.tensor(True))
                    )
        return result

    def _moved(self, tensor: torch.Tensor, where: torch.Tensor) -> torch.Tensor:
        wide = widened(tensor)
        norm = float(wide.abs().nan_to_num(0.0, 0.0).square().sum().sqrt())
        self._found.magnitude = max(self._found.magnitude, norm)
        self._found.rounded_in |= {tensor.dtype} if where.any() else set()
        steps = torch.randint(0, 2, tensor.shape, generator=self._generator).mul(2).sub(1)
        unit = torch.finfo(torch.bfloat16 if self._coarse else tensor.dtype).eps
        moved = (wide + wide * steps * self._sign * unit).to(tensor.dtype)
        return moved.where(where & moved.isfinite(), tensor)


def _rounded_by(func: Any, arguments: Any) -> list[torch.Tensor]:
    """For each of the op's results, where it differs from the same op in double precision.

    An op in double precision is tried on narrowed arguments. Empty if the op cannot be tried.
    """
    try:
        narrow = _cast(arguments, _NARROWER)
        wide = _cast(narrow, _WIDER)
        pairs = (tree_leaves(func(*args, **kwargs)) for args, kwargs in (narrow, wide))
        return [torch.as_tensor(one != other) for one, other in zip(*pairs, strict=True)]
    except (RuntimeError, TypeError, ValueError):
        return []


def _cast(arguments: Any, dtypes: dict[torch.dtype, torch.dtype]) -> Any:
    """Copies, since the op may write to them."""

    def cast(leaf: Any) -> Any:
        if isinstance(leaf, torch.Tensor):
            return leaf.to(dtypes.get(leaf.dtype, leaf.dtype), copy=True)
        return dtypes.get(leaf, leaf) if isinstance(leaf, torch.dtype) else leaf

    return tree_map(cast, arguments)


def _is_dense_float(leaf: Any) -> bool:
    return isinstance(leaf, torch.Tensor) and is_inexact(leaf) and leaf.layout == torch.strided
