"""Which axes of a call's results move with its dynamic sizes.

The call is repeated on meta tensors, with each size enlarged in turn. What is learnt holds for
every later call of the same form.
"""

import operator
import warnings
from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch

from opcov.oracle.one_call import tensors_in
from opcov.program.literals import literal
from opcov.scan.calls.call_text import INDEXING, CallText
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


class _Axis(NamedTuple):
    """An axis that moves. One that is not linear, such as min(n, 100), is a size of its own."""

    probes: tuple[int, ...]  # two axes with equal probes are equal
    factors: tuple[tuple[int, int], ...] = ()  # (position of the symbol, factor), if it is linear
    constant: int = 0


# For each result: its axes, and whether it has the dtype of nonzero's positions.
_Rule = list[tuple[list[_Axis | None], bool]]
_rules: dict[Hashable, _Rule | str] = {}


def follow(
    call: CallText, operands: list[Operand], results: list[torch.Tensor]
) -> list[tuple[Shape, bool]]:
    """For each result, its shape and `Operand.positions`."""
    symbols = symbols_of([extent for operand in operands for extent in operand.extents])
    symbols += [o.selects for o in operands if o.selects and o.selects not in symbols]
    numbers = (number.value for number in call.numbers if isinstance(number.value, int))
    forms = ((o.dtype, o.positions, pattern(o.shape, symbols)) for o in operands)
    key = (call.who, call.text, *numbers, *forms)
    if len(_rules) >= _MAX_RULES:
        _rules.clear()
    if (rule := _rules.get(key)) is None or call.objects:
        rule = _rules[key] = _Prober(call, operands, symbols).rule()
    if isinstance(rule, str):
        raise Unfollowable(rule)
    if [len(axes) for axes, _ in rule] != [tensor.dim() for tensor in results]:
        raise Unfollowable("the rank or the number of its results depends on the size")
    own: dict[Hashable, Extent] = {}
    return [
        (tuple(_extent(*e, symbols, own) for e in zip(axes, tensor.shape, strict=True)), positions)
        for (axes, positions), tensor in zip(rule, results, strict=True)
    ]


def _extent(axis: _Axis | None, real: int, symbols: list[Symbol], own: dict[Any, Extent]) -> Any:
    if axis is None:
        return real
    extent = Extent(tuple((symbols[i], factor) for i, factor in axis.factors), axis.constant)
    if 0 < len(extent.terms) <= MAX_TERMS and extent.real == real:
        return extent
    bound = extent.bound if extent.terms else min(max(axis.probes), max(s.bound for s in symbols))
    symbol = Symbol(real, max(bound, real), symbols[-1].origin)
    return own.setdefault((axis, real), Extent.of(symbol))


@dataclass
class _Prober:
    call: CallText
    operands: list[Operand]
    symbols: list[Symbol]

    def rule(self) -> _Rule | str:
        """Assumes as little as the call allows: first that no two sizes have to be equal."""
        apart = [[symbol] for symbol in self.symbols]
        reals = dict.fromkeys(symbol.real for symbol in self.symbols)
        alike = [[symbol for symbol in self.symbols if symbol.real == real] for real in reals]
        with warnings.catch_warnings(), torch.no_grad(), _META:
            warnings.simplefilter("ignore")
            for groups, tied in ((apart, False), (alike, False), (alike, True)):
                for base in _BASES:
                    with suppress(Exception):
                        return self._fit(groups, base, tied)
            with suppress(Exception):
                self._run({symbol: symbol.real for symbol in self.symbols}, tied=False)
                return "it accepts no other size than the one it had"
        return "it has no meta kernel, so the shape of its result is unknown"

    def _fit(self, groups: list[list[Symbol]], base: int, tied: bool) -> _Rule | str:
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
            return "it makes a tensor for each row, so their number depends on the size"
        leaders = [self.symbols.index(group[0]) for group in groups]
        sizes = (zip(*(t.shape for t in each), strict=True) for each in zip(*seen, strict=True))
        axes = [[_axis(axis, points, leaders, step) for axis in result] for result in sizes]
        return list(zip(axes, positions, strict=True))

    def _run(self, values: Values, tied: bool, narrow: bool = False) -> list[torch.Tensor]:
        """Makes the call on meta tensors. With `tied`, static sizes follow equal dynamic ones."""
        extents = [extent for operand in self.operands for extent in operand.extents]
        ties = {e.real: e.at(values) for e in extents if tied and e.real > 1}
        call, names, given = self.call, [], []
        for position, operand in enumerate(self.operands):
            shape = [ties.get(e, e) if isinstance(e, int) else e.at(values) for e in operand.shape]
            # Autocast lets dtypes mix, and does not reach meta tensors.
            dtype = "float32" if "float" in operand.dtype else operand.dtype
            dtype, copies = "int32" if narrow and operand.positions else dtype, 1
            if operand.selects and call.who.op in INDEXING:  # a mask has no meta kernel
                shape, dtype, copies = [values[operand.selects]], "int64", len(shape)
            names.append(", ".join([f"t[{position}]"] * copies))
            made = None if dtype == SIZE else torch.empty(shape, dtype=getattr(torch, dtype))
            given.append(shape[0] if made is None else made)
        numbers = (n.value for n in call.numbers)
        literals = [literal(ties.get(n, n) if type(n) is int else n) for n in numbers]
        objects = [f"o[{position}]" for position in range(len(call.objects))]
        source = call.text.format(t=names, c=literals, o=objects)
        scope = {"torch": torch, "F": torch.nn.functional, "device": _META, "func": call.who.func}
        return tensors_in(eval(source, scope | {"t": given, "o": call.objects}))


def _axis(sizes: tuple[int, ...], points: list[Any], at: list[int], step: int) -> _Axis | None:
    """How an axis moves with the sizes. `at` has the position of a symbol from each moved group."""
    if len(set(sizes)) == 1:
        return None
    factors = [(moved - sizes[0]) // step for moved in sizes[1 : 1 + len(at)]]
    constants = {n - sum(map(operator.mul, factors, p)) for n, p in zip(sizes, points, strict=True)}
    terms = tuple((symbol, factor) for symbol, factor in zip(at, factors, strict=True) if factor)
    return _Axis(sizes, terms, constants.pop()) if len(constants) == 1 else _Axis(sizes)
