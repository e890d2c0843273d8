"""Keeps numbers that were read from tensors out of specs.

A Python number cannot be followed without changing its type, which programs notice. So a number
is replaced if it equals one that was read, or if code that has read any may have computed it.
"""

import math
import re
from collections import deque
from collections.abc import Iterable
from types import FrameType

from opcov.scan.calls import places
from opcov.scan.nests import leaves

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


class ReadNumbers:
    def __init__(self) -> None:
        self.readers: dict[str, bool] = {}  # for each author, whether it has read a whole number
        self._recent: deque[Scalar] = deque(maxlen=_REMEMBERED)

    def remember(self, value: object) -> bool:
        """Returns whether the program may have read a whole number."""
        frame = None if places.internal_to_torch() else places.caller()
        if frame is None:
            return False
        whole = not isinstance(value, Scalar) or (value.real % 1 == 0 and type(value) is not bool)
        self.readers[_author(frame)] = whole or self.readers.get(_author(frame), False)
        while isinstance(value, list) and value and isinstance(value[0], list):
            value = [item for row in value[:_REMEMBERED] for item in row[:_REMEMBERED]]
        read = getattr(value, "flat", value if isinstance(value, list) else [value])[:_REMEMBERED]
        self._recent.extend([number for number in read if number not in self._recent])
        return whole

    def stand_in(self, value: Scalar, op: str, extents: Iterable[int]) -> Scalar | None:
        """The number to write in place of this one. None if it may be kept."""
        if value in _COMMON or (frame := places.caller()) is None:
            return None
        read, author = value in self._recent, _author(frame)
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
            computed = abs(value) > _SMALL and self.readers.get(author, False)
            suspect, other = (read or computed) and (is_value or not structural), 2
        return other if suspect and value not in leaves(frame.f_code.co_consts) else None


def _author(frame: FrameType) -> str:
    """The library file that this frame runs, or "" for all of the user's own code."""
    return frame.f_code.co_filename if places.owner(frame.f_code.co_filename) == "library" else ""
