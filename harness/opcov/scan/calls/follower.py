"""Records each call that meets a dynamic size, and marks what it returns."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

import torch

from opcov.scan.calls import places, producers, shapes
from opcov.scan.calls.calls import Call, tensors_in
from opcov.scan.calls.journal import (
    SIZE,
    Extent,
    Journal,
    Number,
    Operand,
    Origin,
    Place,
    Record,
    Shape,
    Step,
    Symbol,
    pattern,
    symbols_of,
)
from opcov.scan.calls.marks import ByTensor, Mark, Node, chain_to, identities
from opcov.scan.calls.scalars import Scalars
from opcov.scan.calls.sizes import Size

_MAX_VARIANTS = 24
_EXACT_UP_TO = 4
_LARGE = _EXACT_UP_TO + 1
_COPIES = ("cpu", "cuda", "pin_memory", "type")  # a meta tensor cannot be moved
_RESHAPES_IN_PLACE = re.compile(r"(t|transpose|swap\w+|(un)?squeeze|resize\w*|set|as_strided)_")


class Follower:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.marks: ByTensor[Mark] = ByTensor()
        self.scalars = Scalars()
        self.in_backward = False
        self._counts: ByTensor[Symbol] = ByTensor()
        self._identities: ByTensor[int] = ByTensor()
        self._records: dict[Hashable, Record] = {}
        self._sites: dict[int | None, tuple[Place, str]] = {}
        self._variants: Counter[tuple[Place, str]] = Counter()

    def operands(self, call: Call) -> list[Operand]:
        """Before the call, which may change them."""
        tracked = torch.is_grad_enabled()
        operands = [self._operand(value, tracked) for value in call.operands]
        if self.in_backward:
            # Autograd hands back a saved result as a new tensor, which has lost its mark.
            known = {e.real: e for operand in operands for e in operand.extents if e.real > 1}
            return [
                o if o.extents else o._replace(shape=tuple(known.get(e, e) for e in o.shape))  # type: ignore[arg-type]
                for o in operands
            ]
        return operands

    def _operand(self, value: torch.Tensor | Size, tracked: bool) -> Operand:
        if isinstance(value, Size):
            return Operand(value.mark.identity, value.mark.shape, SIZE, source=value.mark.source)
        dtype, grad = str(value.dtype)[len("torch.") :], tracked and value.requires_grad
        if mark := self.marks.get(value):
            if grad and not mark.hooked:  # a custom Function's result gets its grad_fn late
                self._mark(value, mark, None)
            return Operand(mark.identity, mark.shape, dtype, grad, source=mark.source)
        identity = self._identities.get(value)
        return Operand(identity or next(identities), tuple(value.shape), dtype, grad)

    def parents(self, call: Call) -> list[Mark]:
        marks = [v.mark if isinstance(v, Size) else self.marks.get(v) for v in call.operands]
        return [mark for mark in marks if mark]

    def follow(
        self,
        func: Callable[..., Any],
        call: Call,
        operands: list[Operand],
        kind: producers.Kind | None,
        result: Any,
    ) -> None:
        place, op = places.here(), call.who.op
        parents = self.parents(call)
        assigns = call.who.name == "__setitem__"
        results = list(tensors_in(call.args[0] if assigns else result))
        made = self._produce(call, operands, Origin(place, op, kind), results) if kind else None
        try:
            if len(results) == 1 and _keeps_shape(call, results[0]):
                found = [operands[0].shape]
            elif made and kind != "bool_index":
                found = producers.result_shapes(call, operands[0].shape, results, made)
            elif any(map(torch.Tensor.dim, results)):
                found = shapes.follow(func, call, operands, results)
            else:
                found = [() for _ in results]
        except shapes.Unfollowable as reason:
            self.journal.lose(place, op, str(reason))
            found = [tuple(tensor.shape) for tensor in results]
        step = self.step(call, operands, len(results))
        step.returns = (
            "nothing" if assigns else "many" if isinstance(result, tuple | list) else "one"
        )
        step.makes, step.autocast = made, _autocast(operands, results)
        record = self.record(place, step, parents, found, call.obstacle)
        node = Node(step, parents)
        for tensor, identity, shape in zip(results, step.results, found, strict=True):
            self._mark(tensor, Mark(identity, shape, node), record)
        if not results and isinstance(result, int | float | list):
            self.scalars.remember(result)

    def _produce(
        self, call: Call, operands: list[Operand], origin: Origin, results: list[torch.Tensor]
    ) -> Symbol:
        """Gives each mask among `operands` its count. One mask used twice has one count."""
        symbol = None
        for mask in producers.masks(call, origin.kind):
            position = next(i for i, value in enumerate(call.operands) if value is mask)
            operand = operands[position]
            count = int(mask.count_nonzero())
            symbol = self._counts.get(mask)
            if symbol is None or symbol.real != count:
                symbol = Symbol(count, math.prod(map(_bound, operand.shape)), origin)
                self._counts.set(mask, symbol)
                self._identities.set(mask, operand.identity)
            operands[position] = operand._replace(selects=symbol)
        if symbol and origin.kind == "bool_index":
            return symbol
        real = results[0].shape[producers.dynamic_axis(call)]
        if symbol and symbol.real == real:
            return symbol
        return Symbol(real, max(real, *map(_bound, operands[0].shape), 0), origin)

    def step(self, call: Call, operands: list[Operand], results: int = 1) -> Step:
        numbers = call.numbers
        if self.scalars.readers and numbers:
            extents = [e for operand in operands for e in operand.shape if isinstance(e, int)]
            stand_ins = (self.scalars.stand_in(n.value, call.who.op, extents) for n in numbers)
            numbers = [
                number if other is None else Number(other, number.cuts, replaced=True)
                for number, other in zip(numbers, stand_ins, strict=True)
            ]
        made = tuple(itertools.islice(identities, results))
        return Step(call.who.op, call.text, tuple(operands), tuple(numbers), made)

    def record(
        self,
        place: Place,
        step: Step,
        parents: list[Mark],
        results: list[Shape],
        obstacle: str = "",
    ) -> Record | None:
        symbols = symbols_of(step.extents)
        made = [step.makes] if step.makes and not symbols else []
        origins = tuple({symbol.origin: None for symbol in symbols + made})
        key = (
            place,
            step.text,
            step.autocast,
            origins,
            *map(_kind_of_number, step.numbers),
            *[
                (o.dtype, o.grad, self._sites.get(o.source), pattern(o.shape, symbols, _LARGE))
                for o in step.operands
            ],
        )
        record = self._records.get(key)
        if record is None:
            if self._variants[place, step.op] >= _MAX_VARIANTS:
                reason = f"it has more than {_MAX_VARIANTS} forms here; the rest were not tested"
                self.journal.lose(place, step.op, reason)
                return None
            self._variants[place, step.op] += 1
            step.key = next(identities)
            chain = chain_to(step, parents, results)
            record = Record(step.key, place, step, origins, chain, obstacle, 1)
            self._records[key], self._sites[step.key] = record, (place, step.op)
            self.journal.keep(record)
        else:
            step.key = record.key
            record.calls += 1
        return record

    def _mark(self, tensor: torch.Tensor, mark: Mark, record: Record | None) -> None:
        dynamic = Extent in map(type, mark.shape)
        awaited = record is not None and not record.backward
        hooked = tensor.grad_fn is not None and (dynamic or awaited)
        if dynamic:
            self.marks.set(tensor, Mark(mark.identity, mark.shape, mark.node, hooked))
        else:
            self.marks.drop(tensor)
        if hooked:
            hook = _OnGradient(self, record, mark.shape if dynamic else None)
            tensor.register_hook(hook)  # type: ignore[no-untyped-call]

    def adopt(self, tensor: torch.Tensor, shape: Shape) -> None:
        """For a tensor that no recorded call made, such as a gradient."""
        with torch._C.DisableTorchFunction():  # type: ignore[no-untyped-call]
            real = tuple(tensor.shape)
        if real == tuple(e.real if isinstance(e, Extent) else e for e in shape):
            self.marks.set(tensor, Mark(next(identities), shape))


class _OnGradient:
    """Notes that a call's backward pass ran, and marks the gradient for hooks that see it."""

    __torch_unserializable__ = True  # or torch.save would warn of the hook

    def __init__(self, follower: Follower, record: Record | None, shape: Shape | None) -> None:
        self.follower, self.record, self.shape = follower, record, shape

    def __call__(self, gradient: torch.Tensor | None) -> None:
        if gradient is None:
            return
        if self.record and not self.record.backward:
            self.record.backward = True
            self.follower.journal.keep(self.record)
        if self.shape:
            self.follower.adopt(gradient, self.shape)


def _keeps_shape(call: Call, result: torch.Tensor) -> bool:
    if call.who.name in _COPIES:
        return True
    reshapes = _RESHAPES_IN_PLACE.fullmatch(call.who.name) or "out" in call.kwargs
    return result is call.operands[0] and not reshapes


def _bound(extent: int | Extent) -> int:
    return extent if isinstance(extent, int) else extent.bound


def _autocast(operands: list[Operand], results: list[torch.Tensor]) -> str:
    """The dtype, where autocast lowered this call's precision."""
    device = "cpu" if not results or results[0].is_cpu else results[0].device.type
    if not results or not torch.is_autocast_enabled(device):
        return ""
    dtype = str(torch.get_autocast_dtype(device))
    lowered = str(results[0].dtype) == dtype and any(o.dtype == "float32" for o in operands)
    return dtype if lowered else ""


def _kind_of_number(number: Number) -> object:
    """A learning rate or a step count must not make each call a new one."""
    value = number.value
    if isinstance(value, complex):
        return complex
    if abs(value) <= _EXACT_UP_TO and value % 1 == 0:
        return type(value), value, number.cuts
    return type(value), value > 0, math.isfinite(value), number.cuts
