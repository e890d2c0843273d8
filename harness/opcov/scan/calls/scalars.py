"""Keeps numbers that were read from tensors out of specs, and notices sizes made of them.

A Python number cannot be followed without changing its type, which programs notice. So a number
is replaced if it equals one that was read, or if code that has read any may have computed it.
"""

import dis
import math
import re
from collections.abc import Iterable
from functools import lru_cache
from types import CodeType, FrameType

import numpy as np

from opcov.scan.calls import places

_REMEMBERED = 256
_SMALL = 8
# They tell nothing of the data, and are the defaults that choose a kernel's path.
_COMMON = (0, 1, -1, -100)
# Their numbers are values. Elsewhere a small one is an axis or a count, and has to stay.
_TAKES_VALUES = re.compile(
    r"_*[ri]?(add|sub|mul|(true_?|floor_?)?div(ide)?|mod|remainder|eq|ne|[lg][te]|clamp|clip|where"
    r"|(masked_|index_)?fill|full_like|setitem|isin|(as_)?tensor)_*"
)
Scalar = int | float | complex
SIZE_FROM_VALUE = "a size is taken from a tensor's value: XLA compiles again for each size"
SIZE_MAYBE_FROM_VALUE = (
    "a size may be computed from a tensor's value; if it is, XLA compiles again for each size"
)


class Scalars:
    def __init__(self) -> None:
        self.readers: set[str] = set()
        self._readers_of_whole_numbers: set[str] = set()
        self._recent: dict[Scalar, None] = {}
        self._last_whole: Scalar | None = None
        self._counting: set[CodeType] = set()  # the functions that have read a whole number
        self._first_sizes: dict[tuple[CodeType, int], frozenset[int]] = {}

    def remember(self, value: object) -> None:
        frame = None if places.housekeeping() else places.caller()
        if frame is None:
            return
        reader = places.author(frame)
        self.readers.add(reader)
        if isinstance(value, np.ndarray):
            value = value.flat[:_REMEMBERED].tolist()
        if self._remember(value):
            self._readers_of_whole_numbers.add(reader)
            self._counting.add(frame.f_code)

    def _remember(self, value: object) -> bool:
        """Whether it may hold a whole number."""
        if isinstance(value, list):
            for item in value[:_REMEMBERED]:
                self._remember(item)
        elif isinstance(value, int | float | complex):
            self._recent.pop(value, None)
            self._recent[value] = None
            if len(self._recent) > _REMEMBERED:
                self._recent.pop(next(iter(self._recent)), None)
            if value.real % 1 != 0 or isinstance(value, bool):
                return False
            self._last_whole = value
        return True

    def doubt(self, sizes: list[int], *, computed: bool) -> str:
        """Why these sizes may depend on data. `computed`: even if none equals what was read."""
        frame = places.caller()
        if frame is None:
            return ""
        code, line = frame.f_code, frame.f_lineno
        read = self._last_whole in sizes and self._last_whole not in _literals(code, line)
        # A line that had its sizes before anything was read, as in data[i : i + 8], is trusted.
        first = self._first_sizes.get((code, line))
        if read and self._last_whole not in (first or ()):
            by_chance = self._last_whole in _literals(code)
            return SIZE_MAYBE_FROM_VALUE if by_chance else SIZE_FROM_VALUE
        if first is None and code not in self._counting:
            self._first_sizes[code, line] = frozenset(sizes)
        elif first is None and computed and not _literals(code).issuperset(sizes):
            return SIZE_MAYBE_FROM_VALUE
        return ""

    def stand_in(self, value: Scalar, op: str, extents: Iterable[int]) -> Scalar | None:
        """None for a number that may be kept."""
        if value in _COMMON:
            return None
        frame = places.caller()
        read, author = value in self._recent, places.author(frame)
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
        return other if suspect and not _is_literal(value, frame) else None


def _is_literal(value: Scalar, frame: FrameType | None) -> bool:
    return frame is not None and value in _literals(frame.f_code)


@lru_cache(maxsize=512)
def _literals(code: CodeType, line: int | None = None) -> frozenset[Scalar]:
    """Those of one line, or of the whole function."""
    spans = [range(start, end) for start, end, at in code.co_lines() if line in (None, at)]
    offsets = {offset for span in spans for offset in span}
    loads = (i for i in dis.get_instructions(code) if i.offset in offsets)
    given = (i.argval for i in loads if i.opname in ("LOAD_CONST", "LOAD_SMALL_INT"))
    flat = (item for c in given for item in (c if isinstance(c, tuple) else (c,)))
    return frozenset(item for item in flat if isinstance(item, int | float | complex))
