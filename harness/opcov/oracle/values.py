"""Holds the values of one tensor or number against eager PyTorch's."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch

from opcov.oracle.nests import as_tensor, dtype_name, is_inexact, widened

# A value may be off by this many times what rounding differently does to it,
_ROUNDING_MARGIN = 4
# but by no more than this share of itself, beyond what cancelling terms can leave.
_ROUNDING_CAP = 0.01
_LAST_PLACE = 0.01  # of atol, which is about a unit in the last place
_SHOWN_VALUES = 12


@dataclass(frozen=True)
class Margin:
    rtol: float = 0.0
    atol: float = 0.0  # for values of the order of 1
    scale: float = 0.0  # the order of the values, where it is known
    stated: bool = False  # by the spec, so that nothing is allowed for rounding
    stated_atol: bool = False


@dataclass(frozen=True)
class OtherRoundings:
    """What one value comes to when eager PyTorch rounds differently; see `rounding.Neighbours`."""

    possible: list[torch.Tensor]
    nearby: list[torch.Tensor]
    magnitude: float


@dataclass(frozen=True)
class Match:
    """Which values are wrong."""

    wrong: torch.Tensor
    atol: float = 0.0  # with the tolerance's rtol, this would find some of them
    slack: float = 0.0  # the largest error that only rounding accounts for


def peak(leaf: Any) -> float:
    """The largest finite magnitude."""
    wide = widened(leaf)
    return float(wide.abs().nan_to_num(0.0, 0.0).max()) if wide.numel() else 0.0


def match(
    got: torch.Tensor,
    want: torch.Tensor,
    tolerance: Margin,
    rounded_otherwise: Callable[[], OtherRoundings],
) -> Match:
    """Compares tensors of one shape. `rounded_otherwise` is costly, and called on a mismatch."""
    if not is_inexact(want):
        # Both ways, since a float holds no large integer and an integer no fraction.
        whole = got.real.to(torch.int64) == want.to(torch.int64)
        return Match(~(whole & (widened(got) == widened(want))))
    common = torch.promote_types(widened(got).dtype, widened(want).dtype)
    got, want = got.to(common), want.to(common)
    rtol, full = tolerance.rtol, tolerance.atol
    scale = max(tolerance.scale, peak(want))
    # atol shrinks with a small result, which it would otherwise swallow whole.
    shrinks = scale > 0 and not (tolerance.stated_atol and full < scale)
    atol = full * min(1.0, scale) if shrinks else full

    def differs(other: torch.Tensor, atol: float) -> torch.Tensor:
        return ~torch.isclose(got, other, rtol, atol, equal_nan=True)

    wrong = differs(want, atol)
    if not wrong.any() or (tolerance.stated and atol == full):
        return Match(wrong, atol)
    others = rounded_otherwise()
    spread = torch.zeros(want.shape, dtype=torch.float64)
    for other in others.possible + others.nearby:
        spread = spread.maximum((other.to(common) - want).abs().nan_to_num(0.0, 0.0))
    # A result that is small because its terms cancel is as noisy as they are.
    noise = _ROUNDING_MARGIN * float(spread.max())
    atol = full if noise >= scale else max(atol, min(full, noise))
    if not want.any():  # terms that cancel exactly here leave their last place under a fused op
        atol = max(atol, _LAST_PLACE * full * others.magnitude)
    beyond = differs(want, atol)
    if tolerance.stated:
        return Match(beyond, atol)
    error = (got - want).abs()
    cap = full * others.magnitude + _ROUNDING_CAP * want.abs()
    allowance = (_ROUNDING_MARGIN * spread).minimum(cap)
    wrong = beyond & ~((error <= atol + rtol * want.abs() + allowance) & want.isfinite())
    for other in others.possible:  # at a step, as in floor(), another rounding gives another value
        wrong &= differs(other.to(common), atol) | other.isnan()
    excess = (error - rtol * want.abs()).nan_to_num(torch.inf, torch.inf)
    slack = float(excess.where(beyond & ~wrong & excess.isfinite(), 0.0).max())
    still_shows = bool((excess[wrong] > 1.01 * slack).any())
    return Match(wrong, max(atol, 1.01 * slack) if still_shows else atol, max(slack, atol))


def in_order(leaf: Any) -> torch.Tensor:
    """Its values, sorted."""
    flat = as_tensor(leaf).flatten()
    if flat.is_complex():
        flat = flat[flat.imag.argsort(stable=True)]
    return flat[flat.real.argsort(stable=True)]


def number_text(value: object) -> str:
    return f"{value:.6g}" if isinstance(value, float | complex) else str(value)


def preview(leaf: Any, position: int = 0) -> str:
    """A few values, which include the one at `position` in the flattened tensor."""
    if not isinstance(leaf, torch.Tensor):
        return number_text(leaf)[:600]
    start = 0 if position < _SHOWN_VALUES else position - 2
    shown = list(map(number_text, as_tensor(leaf).flatten()[start:][:_SHOWN_VALUES].tolist()))
    before = [f"... ({start} more)"] if start else []
    after = ["..."] if leaf.numel() > start + _SHOWN_VALUES else []
    return f"{dtype_name(leaf.dtype)}{list(leaf.shape)} [{', '.join(before + shown + after)}]"
