"""Which axes of a call's results move with its dynamic sizes.

The call is repeated on meta tensors, with each size enlarged in turn. What is learnt holds for
every later call of the same form.
"""

import warnings
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import torch

from opcov.program.literals import literal
from opcov.scan.calls.call_text import INDEXING, CallText, tensors_in
from opcov.scan.calls.dynamic_int import MAX_TERMS
from opcov.scan.calls.journal import SIZE, Extent, Operand, Shape, Symbol, pattern, symbols_of

# Many reshapes divide these. The second is for calls that refuse the first, as topk(100) does.
_BASES = (24, 110_880)
_SMALL = 2
_MAX_RULES = 2048
_META = torch.device("meta")
Values = Mapping[Symbol, int]


class Unfollowable(Exception):
    pass


class _Linear(NamedTuple):
    factors: tuple[tuple[int, int], ...]  # (position of the symbol, factor)
    constant: int


class _Irregular(NamedTuple):
    """Such as min(n, 100) or n * m: a size of its own. Equal probes mean equal sizes."""

    probes: tuple[int, ...]


# For each result: its axes, and whether it has the dtype of nonzero's positions.
_Rule = list[tuple[list[_Linear | _Irregular | None], bool]]
_rules: dict[Hashable, _Rule | str] = {}


class _Positions(tuple[torch.Tensor, ...]):
    """What nonzero would make of a mask, which has no meta kernel."""


class _Indexed:
    def __init__(self, tensor: torch.Tensor) -> None:
        self.tensor = tensor

    def __getitem__(self, index: Any) -> torch.Tensor:
        items = index if type(index) is tuple else (index,)
        return self.tensor[
            tuple(part for i in items for part in (i if isinstance(i, _Positions) else (i,)))
        ]


def follow(
    func: Callable[..., Any], call: CallText, operands: list[Operand], results: list[torch.Tensor]
) -> list[tuple[Shape, bool]]:
    """For each result, its shape and `Operand.positions`."""
    symbols = symbols_of([extent for operand in operands for extent in operand.extents])
    symbols += [o.selects for o in operands if o.selects and o.selects not in symbols]
    key = (
        call.who,
        call.text,
        *[number.value for number in call.numbers if isinstance(number.value, int)],
        *[(o.dtype, o.positions, pattern(o.shape, symbols)) for o in operands],
    )
    rule = _rules.get(key)
    if rule is None:
        if len(_rules) >= _MAX_RULES:
            _rules.clear()
        rule = _Prober(func, call, operands, symbols).rule()
        if not call.objects:
            _rules[key] = rule
    if isinstance(rule, str):
        raise Unfollowable(rule)
    if [len(axes) for axes, _ in rule] != [tensor.dim() for tensor in results]:
        raise Unfollowable("the rank or the number of its results depends on the size")
    own: dict[Hashable, Extent] = {}
    return [
        (tuple(_extent(*e, symbols, own) for e in zip(axes, tensor.shape, strict=True)), positions)
        for (axes, positions), tensor in zip(rule, results, strict=True)
    ]


def _extent(
    axis: _Linear | _Irregular | None, real: int, symbols: list[Symbol], own: dict[Hashable, Extent]
) -> int | Extent:
    if axis is None:
        return real
    if isinstance(axis, _Linear):
        extent = Extent(tuple((symbols[i], factor) for i, factor in axis.factors), axis.constant)
        if extent.real == real and len(extent.terms) <= MAX_TERMS:
            return extent
        bound = extent.bound
    else:
        bound = min(max(axis.probes), max(symbol.bound for symbol in symbols))
    symbol = Symbol(real, max(bound, real), symbols[-1].origin)
    return own.setdefault((axis, real), Extent.of(symbol))


class _Prober:
    def __init__(
        self,
        func: Callable[..., Any],
        call: CallText,
        operands: list[Operand],
        symbols: list[Symbol],
    ) -> None:
        self.func, self.call, self.operands, self.symbols = func, call, operands, symbols

    def rule(self) -> _Rule | str:
        """Assumes as little as the call allows: first that no two sizes have to be equal."""
        apart = [[symbol] for symbol in self.symbols]
        reals = dict.fromkeys(symbol.real for symbol in self.symbols)
        alike = [[symbol for symbol in self.symbols if symbol.real == real] for real in reals]
        with warnings.catch_warnings(), torch.no_grad(), _META:
            warnings.simplefilter("ignore")
            for groups, tied in ((apart, False), (alike, False), (alike, True)):
                for base in _BASES:
                    try:
                        return self._fit(groups, base, tied)
                    except Unfollowable as reason:
                        return str(reason)
                    except Exception:
                        continue
            with suppress(Exception):
                self._run({symbol: symbol.real for symbol in self.symbols}, tied=False)
                return "it accepts no other size than the one it had"
        return "it has no meta kernel, so the shape of its result is unknown"

    def _fit(self, groups: list[list[Symbol]], base: int, tied: bool) -> _Rule:
        def values(*sizes: int) -> Values:
            return {s: size for group, size in zip(groups, sizes, strict=True) for s in group}

        start = [base * (position + 1) for position in range(len(groups))]
        step = base * len(groups)
        points = [start] + [
            [size + step * (position == moved) for position, size in enumerate(start)]
            for moved in range(len(groups))
        ]
        seen = [self._run(values(*point), tied) for point in points]
        positions = [False] * len(seen[0])
        if any(operand.positions for operand in self.operands):
            with suppress(Exception):
                narrowed = zip(seen[0], self._run(values(*start), tied, narrow=True), strict=True)
                positions = [(a.dtype, b.dtype) == (torch.int64, torch.int32) for a, b in narrowed]
        # Beyond the call's own numbers, such as a slice's end, and no further: some kernels, an
        # LSTM's among them, take a step for each row even on meta tensors.
        given = [abs(n.value) for n in self.call.numbers if isinstance(n.value, int)]
        beyond = min(base * (max(given, default=0) // base + 2), _BASES[-1])
        for size in (_SMALL, beyond) if len(set(map(len, seen))) == 1 else ():
            with suppress(Exception):
                seen.append(self._run(values(*[size] * len(groups)), tied))
                points.append([size] * len(groups))
        if len({tuple(map(torch.Tensor.dim, results)) for results in seen}) > 1:
            raise Unfollowable(
                "it makes a tensor for each row, so their number depends on the size"
            )
        leaders = [self.symbols.index(group[0]) for group in groups]
        sizes = (zip(*(t.shape for t in each), strict=True) for each in zip(*seen, strict=True))
        axes = [[_axis(axis, points, leaders, step) for axis in result] for result in sizes]
        return list(zip(axes, positions, strict=True))

    def _run(self, values: Values, tied: bool, narrow: bool = False) -> list[torch.Tensor]:
        """`tied`: a static size that equals a dynamic one was made from it, through len()."""
        extents = [extent for operand in self.operands for extent in operand.extents]
        ties = {e.real: e.at(values) for e in extents if tied and e.real > 1}
        call = self.call
        given = (o._replace(dtype="int32") if narrow and o.positions else o for o in self.operands)
        operands = [self._meta(operand, values, ties) for operand in given]
        if call.who.op in INDEXING:
            operands[0] = _Indexed(operands[0])
        source = call.text.format(
            t=[f"t[{i}]" for i in range(len(operands))],
            o=[f"o[{i}]" for i in range(len(call.objects))],
            c=[
                literal(ties.get(n.value, n.value) if type(n.value) is int else n.value)
                for n in call.numbers
            ],
        )
        names = {"torch": torch, "F": torch.nn.functional, "device": _META, "func": self.func}
        return tensors_in(eval(source, names | {"t": operands, "o": call.objects}))

    def _meta(self, operand: Operand, values: Values, ties: dict[int, int]) -> Any:
        shape = [e.at(values) if isinstance(e, Extent) else ties.get(e, e) for e in operand.shape]
        if operand.dtype == SIZE:
            return shape[0]
        if operand.selects and self.call.who.op in INDEXING:
            positions = torch.empty(values[operand.selects], dtype=torch.int64, device=_META)
            return _Positions([positions] * len(shape))
        # Autocast lets dtypes mix, and does not reach meta tensors.
        dtype = "float32" if "float" in operand.dtype else operand.dtype
        return torch.empty(shape, dtype=getattr(torch, dtype), device=_META)


def _axis(
    sizes: tuple[int, ...], points: list[list[int]], leaders: list[int], step: int
) -> _Linear | _Irregular | None:
    if len(set(sizes)) == 1:
        return None
    factors = [(sizes[1 + position] - sizes[0]) // step for position in range(len(leaders))]
    constants = {
        size - sum(f * value for f, value in zip(factors, point, strict=True))
        for size, point in zip(sizes, points, strict=True)
    }
    if len(constants) > 1:
        return _Irregular(sizes)
    terms = zip(leaders, factors, strict=True)
    return _Linear(tuple((leader, f) for leader, f in terms if f), constants.pop())
