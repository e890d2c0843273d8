"""What is known of each live tensor and size that is dynamic: its axes, and the calls behind it."""

from collections.abc import Iterable
from typing import NamedTuple

from opcov.scan.calls.journal import CallStep, Extent, Shape, identities, symbols_of

_MAX_DEPTH = 150  # a recurrence would otherwise hold every step that it ever took
_MAX_CHAIN = 40


class Derivation:
    """A step, and its dynamic operands. `parents` is None where those were let go."""

    def __init__(self, step: CallStep, parents: list["Tracked"]) -> None:
        self.step, self.order = step, next(identities)
        self.depth: int = 1 + max((p.made_by.depth for p in parents if p.made_by), default=0)
        self.parents: list[Tracked] | None = parents
        if self.depth > _MAX_DEPTH:
            self.parents, self.depth = None, 0


class Tracked(NamedTuple):
    identity: int
    shape: Shape
    made_by: Derivation | None = None
    positions: bool = False  # as of an `Operand`
    hooked: bool = False  # its gradient will be tracked too

    @property
    def source(self) -> int | None:
        return self.made_by.step.key if self.made_by else None


def chain_to(
    step: CallStep, parents: list[Tracked], results: list[Shape]
) -> tuple[CallStep, ...] | None:
    """The calls from the producers of this step's sizes up to it. None if they are too many."""
    # By value, since sizes that have to be equal may come from masks that were made apart.
    met = _values(step.extents)
    # In boxes[keep], the size that goes on is keep's.
    wanted = met & _values(extent for shape in results for extent in shape) or met
    found: dict[int, CallStep] = {}
    waiting = list(parents)
    while waiting:
        parent = waiting.pop()
        made_by, own = parent.made_by, _values(parent.shape)
        if not made_by or made_by.order in found or wanted.isdisjoint(own):
            continue
        if made_by.parents is None or len(found) == _MAX_CHAIN:
            return None
        found[made_by.order] = made_by.step
        given = _values(made_by.step.extents)
        if not made_by.step.makes and not own <= given:  # derived, as in x[:100]
            wanted |= given
        waiting += made_by.parents
    return tuple(found[order] for order in sorted(found))


def _values(shape: Iterable[int | Extent]) -> set[int]:
    return {symbol.real for symbol in symbols_of(shape)}
