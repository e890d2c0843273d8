"""`x.shape[0]` of a dynamic tensor: an int that remembers it would be a SymInt on the device."""

import operator
from collections import Counter
from collections.abc import Callable
from typing import Any

from opcov.scan.calls.derivation import Tracked
from opcov.scan.calls.journal import Extent, Symbol

MAX_TERMS = 8
ARITHMETIC = {
    "add": "+", "sub": "-", "mul": "*", "floordiv": "//", "mod": "%", "truediv": "/", "pow": "**",
}  # fmt: skip
COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
# Given an operation's name, its source, its operands and its plain result, it gives the result.
Listener = Callable[[str, str, tuple[Any, ...], Any], Any]


class DynamicInt(int):
    tracked: Tracked
    extent: Extent
    listener: Listener

    @classmethod
    def of(cls, tracked: Tracked, listener: Listener) -> "DynamicInt":
        (extent,) = tracked.shape
        assert isinstance(extent, Extent)
        size = cls(extent.real)
        size.tracked, size.extent, size.listener = tracked, extent, listener
        return size

    def __reduce__(self) -> tuple[type[int], tuple[int]]:
        return int, (_plain(self),)


def _plain(number: Any) -> Any:
    return int.__add__(number, 0) if isinstance(number, DynamicInt) else number


def _define(name: str, op: str, text: str, compute: Callable[..., Any], order: int = 1) -> None:
    def method(self: DynamicInt, *others: Any) -> Any:
        if not all(isinstance(other, int | float) for other in others):
            return NotImplemented
        operands = (self, *others)[::order]
        result = compute(*map(_plain, operands))
        return result if others[1:] else self.listener(op, text, operands, result)

    setattr(DynamicInt, f"__{name}__", method)


for _name, _sign in ARITHMETIC.items():
    _compute = pow if _name == "pow" else vars(operator)[_name]
    _define(_name, f"size {_sign} number", f"{{}} {_sign} {{}}", _compute)
    _define(f"r{_name}", f"size {_sign} number", f"{{}} {_sign} {{}}", _compute, order=-1)
for _name, _sign in COMPARISONS.items():
    _define(_name, f"size {_sign} number", f"bool({{}} {_sign} {{}})", vars(operator)[_name])
for _type in (int, float, bool):
    _define(_type.__name__, f"{_type.__name__}(size)", f"{_type.__name__}({{}})", _type)
_define("neg", "-size", "-{}", operator.neg)


def extent_after(op: str, operands: tuple[Any, ...], result: int) -> Extent:
    """Sums and multiples stay linear; anything else is a size of its own."""
    extents = [n.extent if isinstance(n, DynamicInt) else Extent((), n) for n in operands]
    dynamic = [extent for extent in extents if extent.terms]
    factors = {"size + number": (1, 1), "size - number": (1, -1)}.get(op, ())
    if op == "size * number" and len(dynamic) == 1:
        factors = (extents[1].constant, 0) if extents[0].terms else (0, extents[0].constant)
    terms: Counter[Symbol] = Counter()
    for extent, factor in zip(extents, factors, strict=False):
        terms.update({symbol: own * factor for symbol, own in extent.terms})
    if 0 < len(terms) <= MAX_TERMS and all(terms.values()):
        return Extent(tuple(terms.items()), result - sum(s.real * f for s, f in terms.items()))
    return Extent.of(Symbol(result, max(result, *(e.bound for e in dynamic)), dynamic[0].origin))
