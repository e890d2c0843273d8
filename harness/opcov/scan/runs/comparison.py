"""Decides whether a run's values leave eager PyTorch's, from samples of both.

A difference is a fault only if eager PyTorch does not show one like it by itself. Two control runs
tell: they repeat the eager run with opposite errors added to each rounded result. So rounding that
grows, a near tie and a program that is random beyond its seeds all come out as no fault.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from opcov.backends.xla.devices import XlaDevice
from opcov.scan.runs.messages import HUGE, Sample

_LEAST_TOLERANCE = 1e-3  # whole programs round more than one op does
_NEGLIGIBLE = 1e-6
# Terms cancel inside one op's backward pass, as in batch norm's, where no control can add error.
_GRADIENT_TOLERANCE, _NEGLIGIBLE_GRADIENT = 2e-2, 1e-4
_BEYOND_CONTROLS = 4
_BEYOND_DRIFT = 20
# Their results are not unique: the order of equal elements, or the sign of a vector.
_ORDERING = re.compile(r"(arg|m)?sort|topk|kthvalue|(nan)?median|mode|unique\w*")
_FACTORING = re.compile(r"(linalg_)?(svd\w*|eigh?|qr|lu\w*)|pca_lowrank")


class Mismatch(NamedTuple):
    want: Sample
    got: Sample
    error: float  # relative, at most 2

    def worst_pair(self) -> tuple[float, float] | None:
        """An element on XLA and in eager PyTorch, if the sampled ones show the difference."""
        if self.want.shape != self.got.shape:
            return None
        errors = _errors(self.want.elements, self.got.elements, _NEGLIGIBLE)
        index = int(errors.argmax())
        pair = float(self.got.elements[index]), float(self.want.elements[index])
        return pair if errors[index] * 10 >= self.error else None


class Departure(NamedTuple):
    """The first value that differs, and what that means."""

    mismatch: Mismatch
    reason: Literal["fault", "unstable", "not unique", "random"]


def control_noise(device: XlaDevice) -> float:
    """The relative error that a control run adds, which is well above the device's rounding."""
    return 2**-8 if device.coarse_ops else 1e-5


def mismatches(
    reference: Iterable[Sample], run: Iterable[Sample], device: XlaDevice
) -> tuple[list[Mismatch], int]:
    """The values that differ, in the reference's order, and the number of those that agree."""
    got = {sample.key: sample for sample in run}
    pairs = [Mismatch(s, got[s.key], error(s, got[s.key])) for s in reference if s.key in got]
    beyond = [pair for pair in pairs if pair.error > _tolerance(pair, device)]
    return beyond, len(pairs) - len(beyond)


def departure(found: Sequence[Mismatch], controls: Sequence[Sequence[Sample]]) -> Departure:
    """The first fault among `found`. If there is none, the first that cannot be judged."""
    by_key = [{sample.key: sample for sample in control} for control in controls]
    drift = 0.0
    for mismatch in found:
        want = mismatch.want
        spread = max(error(want, each[want.key]) if want.key in each else 2 for each in by_key)
        if mismatch.error <= _BEYOND_CONTROLS * spread:
            # A gradient that is all rounding, as of attention's key bias, changes no result.
            drift = max(drift, mismatch.error * (want.part in ("result", "kept")))
            continue
        jumps = _is_discrete(mismatch) or want.part in ("gradient", "parameter")
        if drift and (jumps or mismatch.error < _BEYOND_DRIFT * drift):
            break
        if want.drew:
            return Departure(mismatch, "random")
        if _FACTORING.fullmatch(want.op) or (_ORDERING.fullmatch(want.op) and _is_whole(want)):
            return Departure(mismatch, "not unique")
        return Departure(mismatch, "fault")
    results = (each for each in found if each.want.part in ("result", "kept"))
    return Departure(next(results, found[0]), "unstable")


def error(want: Sample, got: Sample) -> float:
    if want.shape != got.shape or want.elements.shape != got.elements.shape:
        return 2
    if _is_whole(want) and _is_whole(got):
        same = np.array_equal(want.elements, got.elements) and np.array_equal(want.sums, got.sums)
        return 0 if same else 1
    each_sum = max(1, int(np.prod(want.shape)) // max(1, len(want.sums)))
    negligible = _NEGLIGIBLE_GRADIENT if want.part == "gradient" else _NEGLIGIBLE
    parts = (want.elements, got.elements), (want.sums / each_sum, got.sums / each_sum)
    return float(max(_errors(*part, negligible).max(initial=0) for part in parts))


def _errors(want: NDArray[Any], got: NDArray[Any], negligible: float) -> NDArray[Any]:
    """The error of each element, relative to it or to a typical one if that is larger."""
    with np.errstate(all="ignore"):
        ordinary = want[np.abs(want) < HUGE]
        typical = np.sqrt(np.square(ordinary).mean()) if len(ordinary) else 0
        gap = np.abs(want - got)
        errors = gap / np.maximum(np.maximum(np.abs(want), np.abs(got)), typical)
    same = (want == got) | (np.isnan(want) & np.isnan(got)) | (gap < negligible)
    return np.where(same, 0, np.nan_to_num(errors, nan=2, posinf=2))


def _tolerance(pair: Mismatch, device: XlaDevice) -> float:
    dtypes = pair.want.dtype, pair.got.dtype
    least = _GRADIENT_TOLERANCE if pair.want.part == "gradient" else _LEAST_TOLERANCE
    return max(least, *(4 * device.tolerances.get(d, (0, 0))[0] for d in dtypes))


def _is_whole(sample: Sample) -> bool:
    return "float" not in sample.dtype and "complex" not in sample.dtype


def _is_discrete(mismatch: Mismatch) -> bool:
    return _is_whole(mismatch.want) or mismatch.want.shape != mismatch.got.shape
