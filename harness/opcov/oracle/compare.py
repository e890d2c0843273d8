"""Compares what XLA gave with what eager PyTorch gave, on the host."""

import math
import numbers
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
import torch.nn.functional as F

from opcov.core.facts import Job, Outputs
from opcov.oracle.nests import leaves, mapped

# A value may be off by this many times what rounding the inputs differently does to it.
_ROUNDING_MARGIN = 4
_PREVIEW_VALUES = 12
_PLAIN = (torch.Tensor, numbers.Number, str, torch.dtype, type(None))


class Incomparable(Exception):
    """The spec gives no way to tell right from wrong."""


@dataclass(frozen=True)
class Difference:
    message: str
    got: str = ""
    want: str = ""
    in_values: bool = False  # and not in shape or structure


def check_comparable(want: Any) -> None:
    found = [leaf for _, leaf in leaves(want)]
    for leaf in found:
        if not isinstance(leaf, _PLAIN):
            kind = type(leaf).__name__
            raise Incomparable(f"the result holds a {kind}; return tensors, numbers or a nest")
    if found and all(leaf is None for leaf in found):
        raise Incomparable("the result is None and no input changed; end `run` with a value")


def peaks_of(parts: dict[str, Any]) -> dict[str, float]:
    return {
        path: float(_wide(_tensor(leaf)).abs().nan_to_num(0.0, 0.0).max())
        for part, nest in parts.items()
        for path, leaf in leaves(nest, part)
        if _is_numeric(leaf) and _tensor(leaf).numel()
    }


def all_nan(want: Any) -> bool:
    """NaN equals NaN, so any computation would agree with such a result."""
    found = [_tensor(leaf) for _, leaf in leaves(want) if _is_numeric(leaf)]
    return any(t.numel() for t in found) and all(bool(t.isnan().all()) for t in found)


@dataclass
class Comparison:
    """One run against its reference. Both are dicts of parts: result, gradients, inputs."""

    job: Job
    inputs: Sequence[torch.Tensor]
    # References for inputs that were rounded differently. Costly, so called only on a mismatch.
    neighbours: Callable[[], list[dict[str, Any]]]
    coarse: bool = False  # the device computed part of it in bfloat16
    # By path, the largest value that eager PyTorch gives at any size.
    peaks: Mapping[str, float] = field(default_factory=dict)
    dtype_note: str = field(default="", init=False)
    slack: float = field(default=0.0, init=False)
    _seeds: list[torch.dtype] = field(default_factory=list, init=False)

    def _note_seeds(self, want: dict[str, Any]) -> None:
        """Backward starts from the result, so a gradient is no finer than that."""
        result = leaves(want["result"]) if "gradients" in want else ()
        self._seeds = [leaf.dtype for _, leaf in result if isinstance(leaf, torch.Tensor)]

    def outputs(self, want: dict[str, Any]) -> Outputs:
        self._note_seeds(want)
        return {
            path: (
                "Tensor" if isinstance(leaf, torch.Tensor) else type(leaf).__name__,
                *self._tolerance(leaf, path),
            )
            for part in want
            for path, leaf in leaves(want[part], part)
        }

    def difference(self, got: dict[str, Any], want: dict[str, Any]) -> Difference | None:
        self._note_seeds(want)
        for part in want:
            how = self.job.compare
            if part != "result" and how != "shape":
                how = "close"
            if how in ("close", "unordered", "shape"):
                found = self._compare_nests(part, got[part], want[part], how)
            else:
                found = self._evaluate(got[part], want[part])
            if found:
                return found
        return None

    def _compare_nests(self, part: str, got: Any, want: Any, how: str) -> Difference | None:
        ours, theirs = dict(leaves(got, part)), dict(leaves(want, part))
        if ours.keys() != theirs.keys():
            message = f"{part} has {len(ours)} items, expected {len(theirs)}"
            if len(ours) == len(theirs):
                message = f"{part} is nested differently"
            return Difference(message, preview(got), preview(want))
        pairs = [(path, ours[path], theirs[path]) for path in theirs]
        for path, a, b in pairs:
            if found := self._compare_shapes(path, a, b):
                return found
        for path, a, b in pairs if how != "shape" else ():
            if _is_numeric(b) and (found := self._compare_values(part, path, a, b, how)):
                return found
        return None

    def _compare_shapes(self, path: str, got: Any, want: Any) -> Difference | None:
        if not (_is_numeric(got) and _is_numeric(want)):
            same = not _is_numeric(got) and not _is_numeric(want) and got == want
            return None if same else Difference(f"{path} differs", preview(got), preview(want))
        a, b = _tensor(got), _tensor(want)
        if a.dtype != b.dtype and not self.dtype_note:
            self.dtype_note = f"{path} is {_name(a.dtype)}; eager PyTorch gives {_name(b.dtype)}"
        if a.shape == b.shape:
            return None
        message = f"{path} has shape {list(a.shape)}, expected {list(b.shape)}"
        return Difference(message, preview(got), preview(want))

    def _compare_values(
        self, part: str, path: str, got: Any, want: Any, how: str
    ) -> Difference | None:
        arrange = _sorted if how == "unordered" else lambda tensor: tensor
        a, b = arrange(_tensor(got)), arrange(_tensor(want))
        if a.dtype == b.dtype and torch.equal(a, b):
            return None
        rtol, atol = self._tolerance(want, path)
        bad = ~_close(a, b, rtol, atol)
        if bad.any() and _inexact(b) and self.job.rtol is None and self.job.atol is None:
            spread = torch.zeros(b.shape, dtype=torch.float64)
            for neighbour in self.neighbours():
                other = dict(leaves(neighbour[part], part)).get(path)
                if _is_numeric(other) and _tensor(other).shape == _tensor(want).shape:
                    moved = (_wide(arrange(_tensor(other))) - _wide(b)).abs()
                    spread = torch.maximum(spread, moved.nan_to_num(0.0, 0.0))
            # A result that is small because it cancels is as noisy as its terms.
            atol = max(atol, min(self._tolerance(want)[1], _ROUNDING_MARGIN * float(spread.max())))
            slack = atol + rtol * _wide(b).abs() + _ROUNDING_MARGIN * spread
            error = (_wide(a) - _wide(b)).abs()
            forgiven = bad & (error <= slack) & b.isfinite()
            self.slack = max(self.slack, float(error.where(forgiven, 0.0).max()))
            bad &= ~forgiven
        if not bad.any():
            return None
        first = tuple(bad.nonzero()[0].tolist())
        where = f" at {list(first)}" if first else ""
        message = (
            f"{path}: {int(bad.sum())} of {bad.numel()} values differ; "
            f"got {_number(a[first].item())}, expected {_number(b[first].item())}{where}"
        )
        return Difference(message, preview(got), preview(want), in_values=True)

    def _tolerance(self, want: Any, path: str = "") -> tuple[float, float]:
        """That of the coarsest dtype involved: a float32 result of bfloat16 inputs is no finer."""
        if isinstance(want, torch.Tensor):
            own = want.dtype if _inexact(want) else None
        else:
            own = torch.float32 if isinstance(want, float | complex) else None
        involved = [own, *self._seeds, *(tensor.dtype for tensor in self.inputs)] if own else []
        involved += [torch.bfloat16] if own and self.coarse else []
        known = (self.job.tolerances.get(_name(dtype), (0.0, 0.0)) for dtype in involved)
        rtol, atol = max(known, default=(0.0, 0.0))
        # 16-bit atol would swallow the whole of a small result, such as a mean's gradient.
        if peak := self.peaks.get(path):
            atol = min(atol, max(atol * peak, self.job.tolerances["float32"][1]))
        return (
            rtol if self.job.rtol is None else self.job.rtol,
            atol if self.job.atol is None else self.job.atol,
        )

    def _evaluate(self, got: Any, want: Any) -> Difference | None:
        try:
            if self._holds(_in_dtypes_of(got, want), want):
                return None
            problem = "is false"
        except Exception as error:
            problem = f"raised {type(error).__name__}: {error}"
        try:
            sound = self._holds(want, want)
            flaw = "is false for eager PyTorch's own result"
        except Exception as error:
            sound, flaw = False, f"raised {type(error).__name__}: {error}"
        if not sound:
            if any(tensor.numel() == 0 for tensor in self.inputs):  # few expressions allow for it
                return self._compare_nests("result", got, want, "close")
            raise Incomparable(f"`compare` {flaw}")
        in_shape = self._compare_nests("result", got, want, "shape")
        return in_shape or Difference(f"`compare` {problem}"[:400], preview(got), preview(want))

    def _holds(self, got: Any, want: Any) -> bool:
        def close(a: Any, b: Any) -> bool:
            exact = Comparison(self.job, self.inputs, list, self.coarse)
            return exact._compare_nests("result", a, b, "close") is None

        names: dict[str, Any] = {"torch": torch, "F": F, "math": math, "close": close}
        # Copies, since the expression may write to what later runs will use.
        names |= dict(zip(self.job.program.input_names, map(_copy, self.inputs), strict=True))
        exec(self.job.compare_names, names)
        answer = eval(self.job.compare, names | mapped(_copy, {"got": got, "want": want}))
        return bool(answer.all() if isinstance(answer, torch.Tensor) else answer)


def _copy(leaf: Any) -> Any:
    return leaf.detach().clone() if isinstance(leaf, torch.Tensor) else leaf


def _in_dtypes_of(got: Any, want: Any) -> Any:
    """A dtype is not judged, and torch.allclose would raise on one that differs."""
    wanted = (leaf for _, leaf in leaves(want))

    def cast(leaf: Any) -> Any:
        other = next(wanted, None)
        if isinstance(leaf, torch.Tensor) and isinstance(other, torch.Tensor):
            return leaf.to(torch.promote_types(leaf.dtype, other.dtype))
        return leaf

    return mapped(cast, got)


def _close(got: torch.Tensor, want: torch.Tensor, rtol: float, atol: float) -> torch.Tensor:
    if not (_inexact(got) or _inexact(want) or rtol or atol):
        return got.to(torch.int64) == want.to(torch.int64)
    dtype = torch.promote_types(_wide(got).dtype, _wide(want).dtype)
    return torch.isclose(got.to(dtype), want.to(dtype), rtol, atol, equal_nan=True)


def _is_numeric(leaf: Any) -> bool:
    return isinstance(leaf, torch.Tensor | numbers.Number)


def _inexact(tensor: torch.Tensor) -> bool:
    return tensor.is_floating_point() or tensor.is_complex()


def _tensor(leaf: Any) -> torch.Tensor:
    if isinstance(leaf, torch.Tensor):
        return leaf
    return torch.tensor(leaf, dtype=torch.float64 if isinstance(leaf, float) else None)


def _wide(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.to(torch.complex128 if tensor.is_complex() else torch.float64)


def _sorted(tensor: torch.Tensor) -> torch.Tensor:
    flat = tensor.flatten()
    if flat.is_complex():
        flat = flat[flat.imag.argsort(stable=True)]
    return flat[flat.real.argsort(stable=True)]


def _name(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")


def _number(value: object) -> str:
    return f"{value:.6g}" if isinstance(value, float | complex) else str(value)


def preview(nest: Any) -> str:
    def short(leaf: Any) -> str:
        if not isinstance(leaf, torch.Tensor):
            return _number(leaf)
        shown = ", ".join(map(_number, leaf.flatten()[:_PREVIEW_VALUES].tolist()))
        more = ", ..." if leaf.numel() > _PREVIEW_VALUES else ""
        return f"{_name(leaf.dtype)}{list(leaf.shape)} [{shown}{more}]"

    return "; ".join(short(leaf) for _, leaf in list(leaves(nest))[:4])[:600]
