"""Finds an op's calls from OpInfo alone: from its kind and domain, or from its samples."""

import itertools
from typing import Any

import torch
from torch.utils._pytree import tree_flatten, tree_unflatten

from opcov.generate.calls import CallTemplate
from opcov.generate.opinfo import Op, SampleArguments

_NAMES = "xyzuvw"
_MAX_ELEMENTS = 256
_TRIAL_SIZES = (4, 7)
_LITERALS = (bool, int, float, str, type(None))

Axis = tuple[int, int]  # which tensor, and which of its axes


def calls(op: Op) -> dict[str, str]:
    """An op's calls as `CallTemplate` reads them, by form. Empty where no sample will do."""
    if op.kind == "unary":
        return {"": f"$(x<a,b{_inside(*op.domain)}>)"}
    if op.kind == "binary":
        return {"": "$(x<a,b>, y<a,b>)"}
    if op.kind == "reduction":
        return {"": "$(x<a,b>, dim=DIM)", "whole": "$(x<a,b>)"}
    usable = (_Sample(op, sample) for sample in op.samples() if _is_plain(sample))
    for sample in sorted(usable, key=_Sample.sort_key):
        if (call := sample.labelled()) and any(CallTemplate.parse(call).placements()):
            return {"": call}
    return {}


def _inside(low: float | None, high: float | None) -> str:
    """A range clear of the domain's ends, where most of these functions have a pole."""
    if low is None:
        return ""
    return f" {low + 0.25}..{low + 3}" if high is None else f" {low + 0.1:g}..{high - 0.1:g}"


def _is_plain(sample: SampleArguments) -> bool:
    """Whether it holds only small float data and literals. Random data would break the rest."""
    leaves = tree_flatten(sample)[0]
    tensors = [leaf for leaf in leaves if isinstance(leaf, torch.Tensor)]
    return (
        all(isinstance(leaf, (torch.Tensor, *_LITERALS)) for leaf in leaves)
        and all(t.dtype == torch.float32 and 0 < t.numel() <= _MAX_ELEMENTS for t in tensors)
        and 0 < len(tensors) <= len(_NAMES)
        and tensors[0].dim() > 0
    )


class _Source(str):
    def __repr__(self) -> str:
        return str(self)


class _Sample:
    def __init__(self, op: Op, sample: SampleArguments) -> None:
        self.op = op
        self.leaves, self.structure = tree_flatten(sample)
        self.shapes = [list(t.shape) for t in self.leaves if isinstance(t, torch.Tensor)]

    def sort_key(self) -> tuple[int, int, bool]:
        """Prefers matrices to vectors, full axes to broadcast ones, and several operands."""
        ones = sum(shape.count(1) + (not shape) for shape in self.shapes)
        return -min(len(self.shapes[0]), 2), ones, len(self.shapes) == 1

    def labelled(self) -> str:
        shapes: list[list[int | str]] = [list(shape) for shape in self.shapes]
        for label, axis in (("a", 0), ("b", len(shapes[0]) - 1)):
            if isinstance(shapes[0][axis], int):
                for tensor, moved in self._moving_with((0, axis)):
                    shapes[tensor][moved] = label
        declared = (
            _Source(f"{name}<{','.join(map(str, shape))}>")
            for name, shape in zip(_NAMES, shapes, strict=False)
        )
        args, kwargs = self._with(list(declared))
        written = [*map(repr, args), *(f"{key}={value!r}" for key, value in kwargs.items())]
        return f"$({', '.join(written)})"

    def _moving_with(self, lead: Axis) -> list[Axis]:
        """The fewest axes that have to change size together for the op to accept the change."""
        alike = [
            (tensor, axis)
            for tensor, shape in enumerate(self.shapes)
            for axis, extent in enumerate(shape)
            if extent == self.shapes[0][lead[1]] and (tensor, axis) != lead
        ]
        for count in range(min(len(alike), 4) + 1):
            for others in itertools.combinations(alike, count):
                if all(self._accepts([lead, *others], size) for size in _TRIAL_SIZES):
                    return [lead, *others]
        return []

    def _accepts(self, axes: list[Axis], size: int) -> bool:
        tensors = [
            torch.ones([size if (tensor, axis) in axes else e for axis, e in enumerate(shape)])
            for tensor, shape in enumerate(self.shapes)
        ]
        args, kwargs = self._with(tensors)
        try:
            self.op.info(*args, **kwargs)
        except Exception:
            return False
        return True

    def _with(self, tensors: list[Any]) -> Any:
        supply = iter(tensors)

        def swapped(leaf: Any) -> Any:
            if isinstance(leaf, torch.Tensor):
                return next(supply)
            return float(f"{leaf:.3g}") if isinstance(leaf, float) else leaf

        return tree_unflatten(map(swapped, self.leaves), self.structure)
