"""The one comparison: holds what a device gave against what eager PyTorch gave, on the host."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import torch
import torch.nn.functional as F
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only

from opcov.core.facts import Difference, DifferenceKind, Part
from opcov.core.jobs import Job
from opcov.oracle import values
from opcov.oracle.nests import (
    Parts,
    as_tensor,
    dtype_name,
    is_inexact,
    is_numeric,
    leaves,
    opened,
    subscript,
)
from opcov.oracle.rounding import Neighbours
from opcov.oracle.values import Margin, number_text

_NO_TOLERANCE = (0.0, 0.0)


class Incomparable(Exception):
    """The spec gives no way to tell right from wrong."""


@dataclass
class Comparison:
    """One run against its reference."""

    job: Job
    inputs: Sequence[torch.Tensor]
    want: Parts
    neighbours: Callable[[], Neighbours] = Neighbours
    coarse: bool = False  # the device computed part of it in bfloat16
    scales: Mapping[str, float] = field(default_factory=dict)  # by path, over all sizes
    dtype_note: str = field(default="", init=False)
    slack: float = field(default=0.0, init=False)
    _noisy: bool = field(default=False, init=False)  # `close` must not shrink its atol
    _close_tolerance: tuple[float, float] = field(default=_NO_TOLERANCE, init=False)

    def difference_in_form(self, got: Parts, part: Part) -> Difference | None:
        """How the part's structure, shapes or values that are no numbers differ, if they do."""
        ours, theirs = leaves(part, got[part]), leaves(part, self.want[part])
        if ours.keys() != theirs.keys():
            counts = f"has {len(ours)} items, expected {len(theirs)}"
            said = "is nested differently" if len(ours) == len(theirs) else counts
            return _difference(part, part, "structure", said, got[part], self.want[part])
        for path, want in theirs.items():
            found = partial(_difference, part, path, got=ours[path], want=want)
            if not (is_numeric(ours[path]) and is_numeric(want)):
                if is_numeric(ours[path]) or is_numeric(want) or ours[path] != want:
                    return found("structure", "differs")
                continue
            a, b = as_tensor(ours[path]), as_tensor(want)
            if a.dtype != b.dtype and not self.dtype_note:
                eager = f"eager PyTorch gives {dtype_name(b.dtype)}"
                self.dtype_note = f"{path} is {dtype_name(a.dtype)}; {eager}"
            if a.shape != b.shape:
                return found("shape", f"has shape {list(a.shape)}, expected {list(b.shape)}")
        return None

    def difference_in_values(self, got: Parts, part: Part) -> Difference | None:
        """How the values of a part differ. `compare` speaks of the result alone, or of shapes."""
        how = self.job.compare
        if how == "shape":
            return None
        if part == "result" and how not in ("close", "unordered"):
            return self._by_expression(got)
        return self._by_leaf(got, part, unordered=part == "result" and how == "unordered")

    def difference(self, got: Parts) -> Difference | None:
        """The first difference of any kind."""
        steps = (self.difference_in_form, self.difference_in_values)
        return next(filter(None, (step(got, part) for part in got for step in steps)), None)

    def tolerance(
        self, part: Part, path: str, want: Any, rounded_in: Iterable[torch.dtype] = ()
    ) -> Margin:
        """That of the coarsest dtype involved: a float32 result of bfloat16 inputs is no finer."""
        if not is_inexact(want):
            return Margin()
        # Backward starts from the result, so a gradient is no finer than that.
        seeds = tree_leaves(self.want["result"]) if part == "gradients" else []
        involved = [each.dtype for each in (*self.inputs, *seeds) if torch.is_tensor(each)]
        involved.append(want.dtype if torch.is_tensor(want) else torch.float32)
        involved += [*rounded_in, *([torch.bfloat16] if self.coarse else [])]
        job = self.job
        rtol, atol = max(job.tolerances.get(dtype_name(d), _NO_TOLERANCE) for d in involved)
        return Margin(
            rtol if job.rtol is None else job.rtol,
            atol if job.atol is None else job.atol,
            self.scales.get(path, 0.0),
            stated=(job.rtol, job.atol) != (None, None),
            stated_atol=job.atol is not None,
        )

    def _by_leaf(self, got: Parts, part: Part, *, unordered: bool = False) -> Difference | None:
        arranged = values.in_order if unordered else as_tensor
        ours = leaves(part, got[part])
        for path, want in leaves(part, self.want[part]).items():
            if not is_numeric(want):
                continue
            a, b = arranged(ours[path]), arranged(want)
            if type(ours[path]) is type(want) is int and ours[path] != want:  # of any size
                return _difference(part, path, "values", "differs", ours[path], want)
            if a.dtype == b.dtype and torch.equal(a, b):
                continue
            tolerance = self.tolerance(part, path, want)
            others = partial(self._rounded_otherwise, part, path, arranged, b.shape)
            match = values.match(a, b, tolerance, others)
            if match.wrong.any() and is_inexact(want) and not tolerance.stated:
                # The op may round in a coarser dtype than its inputs and its result have.
                tolerance = self.tolerance(part, path, want, self.neighbours().rounded_in)
                match = values.match(a, b, tolerance, others)
            self.slack = max(self.slack, match.slack)
            if match.wrong.any():
                return _wrong_values(part, path, a, b, match, tolerance.rtol)
        return None

    def _rounded_otherwise(
        self, part: Part, path: str, arranged: Callable[[Any], torch.Tensor], shape: torch.Size
    ) -> values.OtherRoundings:
        def of(runs: list[Parts]) -> list[torch.Tensor]:
            found = (leaves(part, run[part]).get(path) for run in runs)
            tensors = (arranged(leaf) for leaf in found if is_numeric(leaf))
            return [tensor for tensor in tensors if tensor.shape == shape]

        found = self.neighbours()
        return values.OtherRoundings(of(found.possible), of(found.nearby), found.magnitude)

    def _by_expression(self, got: Parts) -> Difference | None:
        ours, theirs = got["result"], self.want["result"]
        if not (problem := self._objection(_in_dtypes_of(ours, theirs))):
            return None
        tolerance = self._close_tolerance
        if tolerance != _NO_TOLERANCE and not self._noisy:
            # The result is rounding noise if `close` fails for eager PyTorch's other roundings too.
            others = self.neighbours().possible + self.neighbours().nearby
            self._noisy = any(self._objection(other["result"]) for other in others)
            if self._noisy:
                return self._by_expression(got)
        if flaw := self._objection(theirs):
            if any(tensor.numel() == 0 for tensor in self.inputs):  # few expressions allow for it
                return self.difference_in_form(got, "result") or self._by_leaf(got, "result")
            raise Incomparable(f"`compare` {flaw} for eager PyTorch's own result")
        message, shown = f"`compare` {problem}"[:400], (_shown(ours), _shown(theirs))
        return Difference("result", "result", "", "expression", message, *shown, tolerance)

    def _objection(self, got: Any) -> str:
        """What the spec's expression has against a result. Empty if it holds."""
        names: dict[str, Any] = {"torch": torch, "F": F, "math": math, "close": self._close}
        given = dict(zip(self.job.program.input_names, self.inputs, strict=True))
        exec(self.job.compare_names, names)
        # Copies, since the expression may write to what later runs will use.
        given |= {"got": got, "want": self.want["result"]}
        names |= tree_map_only(torch.Tensor, torch.clone, given)
        try:
            answers = tree_leaves(eval(self.job.compare, names))
            return "" if all(torch.as_tensor(each).all() for each in answers) else "is false"
        except Exception as error:
            return f"raised {type(error).__name__}: {error}"

    def _close(self, got: Any, want: Any) -> bool:
        """`close` in a spec's expression. Its arguments cannot be rounded otherwise."""
        ours: Parts = {"result": opened(got)}
        inner = Comparison(self.job, self.inputs, {"result": opened(want)}, coarse=self.coarse)
        # So what is computed from the result is held to the result's scale, if that is larger.
        own = leaves("result", self.want["result"])
        scale = 1.0 if self._noisy else max((self.scales.get(p, 0.0) for p in own), default=0.0)
        inner.scales = dict.fromkeys(leaves("result", inner.want["result"]), scale)
        found = inner.difference_in_form(ours, "result") or inner._by_leaf(ours, "result")
        self._close_tolerance = found.tolerance if found else self._close_tolerance
        return not found


def _in_dtypes_of(got: Any, want: Any) -> Any:
    """A dtype is not judged, and torch.allclose would raise on one that differs."""
    wanted = iter(tree_leaves(want))

    def cast(leaf: Any) -> Any:
        other = next(wanted, None)
        if isinstance(leaf, torch.Tensor) and isinstance(other, torch.Tensor):
            return leaf.to(torch.promote_types(leaf.dtype, other.dtype))
        return leaf

    return tree_map(cast, got)


def _difference(
    part: Part, path: str, kind: DifferenceKind, said: str, got: Any, want: Any
) -> Difference:
    place = part, path, subscript(part, path)
    return Difference(*place, kind, f"{path} {said}", _shown(got), _shown(want))


def _wrong_values(
    part: Part, path: str, got: torch.Tensor, want: torch.Tensor, match: values.Match, rtol: float
) -> Difference:
    first = tuple(match.wrong.nonzero()[0].tolist())
    position = int(match.wrong.flatten().nonzero()[0])
    message = (
        f"{path}: {int(match.wrong.sum())} of {want.numel()} values differ; "
        f"got {number_text(got[first].item())}, expected {number_text(want[first].item())}"
    )
    message += f" at {list(first)}" if first else ""
    shown = values.preview(got, position), values.preview(want, position)
    place = part, path, subscript(part, path)
    return Difference(*place, "values", message, *shown, (rtol, match.atol))


def _shown(nest: Any) -> str:
    return "; ".join(map(values.preview, tree_leaves(nest)[:4]))[:600]
