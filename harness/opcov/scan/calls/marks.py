"""What is known of each live tensor and size: its dynamic axes, and the calls that made it."""

import itertools
import weakref
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

import torch

from opcov.scan.calls.journal import Extent, Shape, Step, symbols_of

# A recurrence would otherwise hold every step that it ever took.
_MAX_DEPTH = 150
MAX_CHAIN = 40
_T = TypeVar("_T")
identities = itertools.count(1)


class ByTensor(Generic[_T]):
    """Entries go with their tensors. An attribute would do, but torch.save would save it."""

    def __init__(self) -> None:
        self.entries: dict[int, tuple[weakref.ref[torch.Tensor], _T]] = {}

    def get(self, tensor: torch.Tensor) -> _T | None:
        entry = self.entries.get(id(tensor))
        return entry[1] if entry else None

    def set(self, tensor: torch.Tensor, value: _T) -> None:
        key, entries = id(tensor), self.entries
        entries[key] = weakref.ref(tensor, lambda _: entries.pop(key, None)), value

    def drop(self, tensor: torch.Tensor) -> None:
        self.entries.pop(id(tensor), None)


class Node:
    """A step, and what its operands were made by. `parents` is None where that was let go."""

    def __init__(self, step: Step, parents: list["Mark"]) -> None:
        self.step = step
        self.order = next(identities)
        self.depth: int = 1 + max((m.node.depth for m in parents if m.node), default=0)
        self.parents: list[Mark] | None = parents
        if self.depth > _MAX_DEPTH:
            self.parents, self.depth = None, 0


class Mark(NamedTuple):
    identity: int
    shape: Shape
    node: Node | None = None
    hooked: bool = False  # its gradient will be marked too

    @property
    def source(self) -> int | None:
        return self.node.step.key if self.node else None


def chain_to(step: Step, parents: list[Mark], results: list[Shape]) -> tuple[Step, ...] | None:
    """The calls from the producers of this step's sizes up to it. None if they are too many."""
    # By value, since sizes that have to be equal may come from masks that were made apart.
    met = _values(step.extents)
    # In boxes[keep], the trail that goes on is keep's.
    wanted = met & _values(extent for shape in results for extent in shape) or met
    found: dict[int, Step] = {}
    waiting = list(parents)
    while waiting:
        mark = waiting.pop()
        node, own = mark.node, _values(mark.shape)
        if not node or node.order in found or wanted.isdisjoint(own):
            continue
        if node.parents is None or len(found) == MAX_CHAIN:
            return None
        found[node.order] = node.step
        given = _values(node.step.extents)
        if not node.step.makes and not own <= given:  # derived, as in x[:100]
            wanted |= given
        waiting += node.parents
    return tuple(found[order] for order in sorted(found))


def _values(shape: Iterable[int | Extent]) -> set[int]:
    return {symbol.real for symbol in symbols_of(e for e in shape if isinstance(e, Extent))}
