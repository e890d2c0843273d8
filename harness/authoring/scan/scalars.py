"""Keeps numbers that were read from tensors out of specs.

A Python number cannot be followed without changing its type, which programs notice. So a number
is replaced if it equals one that was read, or if code that has read any may have computed it.
"""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from types import CodeType

from harness.authoring.scan import places

_REMEMBERED = 256
_SMALL = 8
# Their numbers are values. Elsewhere a small one is an axis or a count, and has to stay.
_TAKES_VALUES = re.compile(
    r"_*[ri]?(add|sub|mul|(true_?|floor_?)?div(ide)?|mod|remainder|eq|ne|[lg][te]|clamp|clip|where"
    r"|(masked_|index_)?fill|full_like|setitem|isin|(as_)?tensor)_*"
)
Scalar = int | float | complex


class Scalars:
    def __init__(self) -> None:
        self.readers: set[str] = set()
        self._readers_of_whole_numbers: set[str] = set()
        self._recent: dict[Scalar, None] = {}
        self._last_whole: int | None = None

    def remember(self, value: object) -> None:
        reader = places.author()
        self.readers.add(reader)
        if not isinstance(value, float | complex) or value.real % 1 == 0:
            self._readers_of_whole_numbers.add(reader)
        self._remember(value)

    def _remember(self, value: object) -> None:
        if isinstance(value, list):
            for item in value[:_REMEMBERED]:
                self._remember(item)
        elif isinstance(value, int | float | complex):
            self._last_whole = value if type(value) is int else self._last_whole
            self._recent.pop(value, None)
            self._recent[value] = None
            if len(self._recent) > _REMEMBERED:
                self._recent.pop(next(iter(self._recent)), None)

    def was_size(self, value: int) -> bool:
        """Whether this size is the whole number that was last read."""
        return value == self._last_whole and not _is_literal(value)

    def stand_in(self, value: Scalar, op: str, extents: Iterable[int]) -> Scalar | None:
        """None for a number that may be kept."""
        read, author = value in self._recent, places.author()
        other: Scalar
        if isinstance(value, complex):
            suspect, other = read or author in self.readers, 0.5 + 0.5j
        elif isinstance(value, float):
            round_number = not math.isfinite(value) or float(f"{value:.2g}") == value
            suspect = read or (author in self.readers and not round_number)
            other = math.copysign(0.5 if abs(value) < 1 else 1.5, value)
        else:
            is_value = bool(_TAKES_VALUES.fullmatch(op.rpartition(".")[2]))
            structural = abs(value) <= _SMALL or any(extent % value == 0 for extent in extents)
            computed = abs(value) > _SMALL and author in self._readers_of_whole_numbers
            suspect, other = (read or computed) and (is_value or not structural), 2
        return other if suspect and not _is_literal(value) else None


def _is_literal(value: Scalar) -> bool:
    frame = places.caller()
    return frame is not None and value in _literals(frame.f_code)


@lru_cache(maxsize=512)
def _literals(code: CodeType) -> frozenset[Scalar]:
    flat = (item for c in code.co_consts for item in (c if isinstance(c, tuple) else (c,)))
    return frozenset(item for item in flat if isinstance(item, int | float | complex))
