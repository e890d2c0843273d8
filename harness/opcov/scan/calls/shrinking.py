"""Ways to shrink a call. Which of them keeps it valid is found by trying."""

import math
import re
from collections.abc import Sequence
from typing import Literal

from opcov.scan.calls.journal import CallStep, Constant, symbols_of
from opcov.spec.model import DEFAULT_BOUND

# How static sizes shrink, and how dynamic ones relate. The most telling comes first.
Shrink = Literal["ranked", "short", "divided", "real"]
Relate = Literal["apart", "alike", "pinned"]

_KEPT_UP_TO = 8
_SHORT = 3
_BEYOND_ANY_BOUND = 100_000
_PINNED_SIZES = (4, 7, 5, 6, 3, 2)
_TAKES_SIZES = re.compile(
    r"__[gs]etitem__|narrow|select|(tensor_)?split|topk|kthvalue|view|reshape|unflatten|expand"
    r"|(new_)?(zeros|ones|empty)|interpolate|one_hot|bincount"
)


class Shrinker:
    def __init__(self, steps: Sequence[CallStep], shrink: Shrink, relate: Relate) -> None:
        self.shrink = shrink
        extents = [extent for step in steps for extent in step.extents]
        masks = [o.selects for step in steps for o in step.operands if o.selects]
        symbols = symbols_of(extents) + masks
        reals = list(dict.fromkeys(symbol.real for symbol in symbols))
        self.pinned = {s: _PINNED_SIZES[reals.index(s.real) % len(_PINNED_SIZES)] for s in symbols}
        self.bounds = dict.fromkeys(symbols, DEFAULT_BOUND)
        # A static size that equals a dynamic one was made from it, through len().
        self._ties = {e.real: e.at(self.pinned) for e in extents if relate == "pinned"}
        shapes = (operand.shape for step in steps for operand in step.operands)
        self._static = {e for shape in shapes for e in shape if isinstance(e, int)}
        given = {abs(n.value) for step in steps for n in step.numbers if _is_size(step, n)}
        large = sorted(int(size) for size in self._static | given if size > _KEPT_UP_TO)
        self._small = {size: size for size in large}
        if shrink == "divided":
            common = math.gcd(*large)
            divisor = next((common // n for n in (8, 4, 2) if common and common % n == 0), 1)
            self._small = {size: size // divisor for size in large}
        elif shrink != "real":
            # In the same order, and multiples of 4, which most reshapes and strides accept.
            self._small = {size: min(size, 12 + 4 * rank) for rank, size in enumerate(large)}

    def size(self, size: int) -> int:
        return self._ties[size] if size in self._ties else self._small.get(size, size)

    def number(self, step: CallStep, number: Constant) -> int | float | complex:
        value = number.value
        if not isinstance(value, int) or abs(value) <= _SHORT:
            return value
        sign = 1 if value > 0 else -1
        if number.cuts is not None:
            return sign * (_SHORT if number.cuts else _BEYOND_ANY_BOUND)
        if value in self._static or value in self._ties:
            return self.size(value)
        if not _is_size(step, number):
            return value
        return sign * (_SHORT if self.shrink == "short" else self.size(abs(value)))


def _is_size(step: CallStep, number: Constant) -> bool:
    plain = isinstance(number.value, int) and number.cuts is None
    return plain and bool(_TAKES_SIZES.fullmatch(step.op.rpartition(".")[2]))
