"""Records each call that meets a dynamic size, and tracks what it returns."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Hashable
from dataclasses import replace
from typing import Any

import torch
from torch.utils.weak import WeakIdKeyDictionary

from opcov.oracle.nests import dtype_name
from opcov.oracle.one_call import tensors_in
from opcov.scan.calls import journal, places, producers, result_shapes
from opcov.scan.calls.call_text import CallText
from opcov.scan.calls.derivation import Derivation, Tracked, chain_to
from opcov.scan.calls.dynamic_int import DynamicInt
from opcov.scan.calls.journal import CallStep, Constant, Extent, Operand, Record, Shape, Symbol
from opcov.scan.calls.places import CallPlace
from opcov.scan.calls.read_numbers import ReadNumbers

_MAX_FORMS = 24
_EXACT_UP_TO = 4
_COPIES = ("cpu", "cuda", "pin_memory", "type")  # a meta tensor cannot be moved
_RESHAPES_IN_PLACE = re.compile(r"(t|transpose|swap\w+|(un)?squeeze|resize\w*|set|as_strided)_")


class Tracker:
    def __init__(self, kept_in: journal.Journal) -> None:
        self.journal, self.numbers, self.sources = kept_in, ReadNumbers(), places.Sources()
        # Not in an attribute of the tensor, which torch.save would save.
        self.known: Any = WeakIdKeyDictionary()  # type: ignore[no-untyped-call]
        self.in_backward = False
        self._masks: Any = WeakIdKeyDictionary()  # type: ignore[no-untyped-call]
        self._records: dict[Hashable, Record] = {}
        self._sites: dict[int | None, tuple[CallPlace, str]] = {}
        self._forms: Counter[tuple[CallPlace, str]] = Counter()

    def operands(self, call: CallText) -> list[Operand]:
        """Describes a call's operands. It must come before the call, which may change them."""
        operands = list(map(self._operand, call.operands))
        if not self.in_backward:
            return operands
        # Autograd hands back a saved result as a new tensor, which is not known.
        met: dict[object, Extent] = {e.real: e for o in operands for e in o.extents if e.real > 1}
        return [
            o if o.extents else o._replace(shape=tuple(met.get(e, e) for e in o.shape))
            for o in operands
        ]

    def _operand(self, value: torch.Tensor | DynamicInt) -> Operand:
        if isinstance(value, DynamicInt):
            size = value.tracked
            return Operand(size.identity, size.shape, journal.SIZE, source=size.source)
        dtype = dtype_name(value.dtype)
        grad = torch.is_grad_enabled() and value.requires_grad
        if own := self.known.get(value):
            if grad and not own.hooked:  # a custom Function's result gets its grad_fn late
                self._track(value, own, None)
            return Operand(own.identity, own.shape, dtype, grad, None, own.source, own.positions)
        identity = self._masks[value].identity if value in self._masks else next(journal.identities)
        return Operand(identity, tuple(value.shape), dtype, grad)

    def parents(self, call: CallText) -> list[Tracked]:
        sizes = [value.tracked for value in call.operands if isinstance(value, DynamicInt)]
        return sizes + [self.known[value] for value in call.operands if value in self.known]

    def follow(self, call: CallText, operands: list[Operand], result: Any) -> None:
        op, parents = call.who.op, self.parents(call)
        kind = producers.kind_of(call.who.name, call.args, call.kwargs)
        assigns = call.who.name == "__setitem__"
        results = tensors_in(call.args[0] if assigns else result)
        origin = journal.Origin(places.here(), op, kind) if kind else None
        made = self._produce(call, operands, origin, results) if origin else None
        found: list[tuple[Shape, bool]] = [(tuple(tensor.shape), False) for tensor in results]
        if len(results) == 1 and _keeps_shape(call, results[0]):
            found = [(operands[0].shape, operands[0].positions and call.who.name != "type")]
        elif made and kind not in ("bool_index", "host"):
            found = [((Extent.of(made), *shape[1:]), kind == "nonzero") for shape, _ in found]
        elif kind != "host" and any(shape for shape, _ in found):
            try:
                found = result_shapes.follow(call, operands, results)
            except result_shapes.Unfollowable as reason:
                self.journal.cannot_follow(places.here(), op, str(reason))
        step = self.step(call, operands, len(results))
        many = isinstance(result, tuple | list)
        step.returns = "nothing" if assigns else "many" if many else "one"
        step.makes, step.autocast = made, _autocast(operands, results)
        record = self.record(call, step, parents, [shape for shape, _ in found])
        made_by = Derivation(step, parents)
        for tensor, identity, (shape, positions) in zip(results, step.results, found, strict=True):
            self._track(tensor, Tracked(identity, shape, made_by, positions), record)

    def _produce(
        self, call: CallText, operands: list[Operand], origin: journal.Origin, results: list[Any]
    ) -> Symbol:
        """Gives each mask among `operands` its count. One mask used twice has one count."""
        symbol: Symbol | None = None
        for mask in producers.masks(call, origin.kind):
            at, count = call.position(mask), int(mask.count_nonzero())
            if mask in self._masks and self._masks[mask].selects.real == count:
                symbol = replace(self._masks[mask].selects, origin=origin)
            else:
                symbol = Symbol(count, math.prod(map(bound_of, operands[at].shape)), origin)
            operands[at] = self._masks[mask] = operands[at]._replace(selects=symbol)
        if symbol and (origin.kind == "bool_index" or symbol.real == len(results[0])):
            return symbol
        real = results[0].shape[0]
        return Symbol(real, max(real, *map(bound_of, operands[0].shape), 0), origin)

    def step(self, call: CallText, operands: list[Operand], results: int = 1) -> CallStep:
        numbers = list(call.numbers)
        for at, number in enumerate(numbers if self.numbers.readers else ()):
            extents = (e for operand in operands for e in operand.shape if isinstance(e, int))
            if (other := self.numbers.stand_in(number.value, call.who.op, extents)) is not None:
                numbers[at] = Constant(other, number.cuts, replaced=True)
        made = tuple(itertools.islice(journal.identities, results))
        return CallStep(call.who.op, call.text, tuple(operands), tuple(numbers), made)

    def record(
        self, call: CallText, step: CallStep, parents: list[Tracked], results: list[Shape]
    ) -> Record | None:
        place = places.here()
        symbols = journal.symbols_of(step.extents)
        met: list[Symbol | None] = [symbol for extent in step.extents for symbol, _ in extent.terms]
        origins = tuple({symbol.origin: None for symbol in met or [step.makes] if symbol})
        shapes = (journal.pattern(o.shape, symbols, _EXACT_UP_TO + 1) for o in step.operands)
        forms = ((o.dtype, o.grad, o.positions, self._sites.get(o.source)) for o in step.operands)
        numbers = map(_kind_of_number, step.numbers)
        key = (place, step.text, step.autocast, origins, *numbers, *shapes, *forms)
        if record := self._records.get(key):
            step.key = record.key
            record.calls += 1
        elif self._forms[place, step.op] >= _MAX_FORMS:
            reason = f"it has more than {_MAX_FORMS} forms here; the rest were not tested"
            self.journal.cannot_follow(place, step.op, reason)
        else:
            self._forms[place, step.op] += 1
            step.key = next(journal.identities)
            code = self.sources.quote(*place[:2]), self.sources.quote(*place[2:])
            chain = chain_to(step, parents, results)
            record = Record(step.key, place, step, origins, chain, code, call.obstacle)
            self._records[key], self._sites[step.key] = record, (place, step.op)
            self.journal.keep(record)
        return record

    def _track(self, tensor: torch.Tensor, tracked: Tracked, record: Record | None) -> None:
        dynamic = Extent in map(type, tracked.shape)
        hooked = tensor.grad_fn is not None and (dynamic or bool(record and not record.backward))
        if dynamic:
            self.known[tensor] = tracked._replace(hooked=hooked)
        else:
            self.known.pop(tensor, None)
        if not hooked:
            return
        shape = tracked.shape  # the hook must not keep the derivation alive

        @torch.utils.hooks.unserializable_hook  # type: ignore[untyped-decorator]
        def on_gradient(gradient: torch.Tensor | None) -> None:
            if gradient is not None and record and not record.backward:
                record.backward = True
                self.journal.keep(record)
            if gradient is not None and dynamic:
                self.adopt(gradient, shape)

        tensor.register_hook(on_gradient)  # type: ignore[no-untyped-call]

    def adopt(self, tensor: torch.Tensor, shape: Shape) -> None:
        """Tracks a tensor that no recorded call made, such as a gradient."""
        with torch._C.DisableTorchFunction():  # type: ignore[no-untyped-call]
            if tuple(tensor.shape) == tuple(e.real if isinstance(e, Extent) else e for e in shape):
                self.known[tensor] = Tracked(next(journal.identities), shape)


def _keeps_shape(call: CallText, result: torch.Tensor) -> bool:
    reshapes = _RESHAPES_IN_PLACE.fullmatch(call.who.name) or "out" in call.kwargs
    return call.who.name in _COPIES or (result is call.operands[0] and not reshapes)


def bound_of(extent: int | Extent) -> int:
    return extent if isinstance(extent, int) else extent.bound


def _autocast(operands: list[Operand], results: list[torch.Tensor]) -> str:
    """The dtype, where autocast lowered this call's precision."""
    if not results or not torch.is_autocast_enabled(device := results[0].device.type):
        return ""
    dtype = str(torch.get_autocast_dtype(device))
    lowered = str(results[0].dtype) == dtype and any(o.dtype == "float32" for o in operands)
    return dtype if lowered else ""


def _kind_of_number(number: Constant) -> object:
    """What tells two calls' numbers apart. A learning rate or a step count must not."""
    value = number.value
    if isinstance(value, complex):
        return complex
    if abs(value) <= _EXACT_UP_TO and value % 1 == 0:
        return type(value), value, number.cuts
    return type(value), value > 0, math.isfinite(value), number.cuts
