"""`x.shape[0]` of a dynamic tensor: an int that remembers it would be a SymInt on XLA."""

import operator
from collections.abc import Callable
from typing import Any, Protocol

from opcov.scan.calls.journal import Extent, Symbol
from opcov.scan.calls.marks import Mark

_MAX_TERMS = 8
_OPERATORS = {
    "add": "+", "sub": "-", "mul": "*", "floordiv": "//", "mod": "%", "truediv": "/", "pow": "**",
}  # fmt: skip
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}


class Listener(Protocol):
    def on_size(self, op: str, text: str, operands: tuple[Any, ...], result: Any) -> Any: ...


class Size(int):
    mark: Mark
    listener: Listener

    @classmethod
    def of(cls, value: int, mark: Mark, listener: Listener) -> "Size":
        size = cls(value)
        size.mark, size.listener = mark, listener
        return size

    @property
    def extent(self) -> Extent:
        extent = self.mark.shape[0]
        assert isinstance(extent, Extent)
        return extent

    def __reduce__(self) -> tuple[type[int], tuple[int]]:
        return int, (plain(self),)

    def __neg__(self) -> Any:
        return self.listener.on_size("-size", "-{}", (self,), -plain(self))

    def __int__(self) -> Any:
        return self.listener.on_size("int(size)", "int({})", (self,), plain(self))

    def __float__(self) -> Any:
        return self.listener.on_size("float(size)", "float({})", (self,), float(plain(self)))

    def __bool__(self) -> Any:
        return self.listener.on_size("bool(size)", "bool({})", (self,), plain(self) != 0)


def plain(number: Any) -> Any:
    return int.__add__(number, 0) if isinstance(number, Size) else number


def _method(name: str, sign: str, *, reflected: bool = False) -> Callable[[Size, Any], Any]:
    compute = getattr(operator, name)
    text = f"bool({{}} {sign} {{}})" if name in _COMPARISONS else f"{{}} {sign} {{}}"

    def method(self: Size, other: Any, *modulus: int) -> Any:
        if modulus:
            return pow(plain(self), other, *modulus)
        if not isinstance(other, int | float):
            return NotImplemented
        operands = (other, self) if reflected else (self, other)
        result = compute(*map(plain, operands))
        return self.listener.on_size(f"size {sign} number", text, operands, result)

    return method


for _name, _sign in (_OPERATORS | _COMPARISONS).items():
    setattr(Size, f"__{_name}__", _method(_name, _sign))
for _name, _sign in _OPERATORS.items():
    setattr(Size, f"__r{_name}__", _method(_name, _sign, reflected=True))


def extent_after(op: str, operands: tuple[Any, ...], result: int) -> Extent:
    """Sums and multiples stay linear; anything else is a size of its own."""
    sizes = [each for each in operands if isinstance(each, Size)]
    factors = {"size + number": (1, 1), "size - number": (1, -1)}.get(op)
    if op == "size * number" and len(sizes) == 1:
        left, right = operands
        factors = (plain(right), 0) if left is sizes[0] else (0, plain(left))
    terms: dict[Symbol, int] = {}
    constant = 0
    for operand, factor in zip(operands, factors or (), strict=False):
        extent = operand.extent if isinstance(operand, Size) else Extent((), operand)
        constant += extent.constant * factor
        for symbol, own in extent.terms:
            terms[symbol] = terms.get(symbol, 0) + own * factor
    if 0 < len(terms) <= _MAX_TERMS and all(terms.values()):
        return Extent(tuple(terms.items()), constant)
    bound = max(result, *(size.extent.bound for size in sizes))
    return Extent.of(Symbol(result, bound, sizes[0].extent.origin))
