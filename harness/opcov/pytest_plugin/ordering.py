"""Orders cases so that those which share graphs and inputs meet the same warm worker."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from opcov.spec.model import Spec

Item = TypeVar("Item")


def by_input(items: Sequence[Item], spec_of: Callable[[Item], Spec | None]) -> list[Item]:
    """Puts specs with like inputs side by side. An item with no spec keeps its place."""
    groups: dict[Hashable, list[Item]] = defaultdict(list)
    for item in items:
        if spec := spec_of(item):
            groups[_input_kind(spec)].append(item)
    grouped = itertools.chain.from_iterable(groups.values())
    return [next(grouped) if spec_of(item) else item for item in items]


def _input_kind(spec: Spec) -> Hashable:
    """Describes the first dynamic input, alike for all of a spec's cases to keep them together."""
    for given in spec.inputs.values():
        if given.dynamic_axes:
            return (given.producer, given.dtype or spec.dtypes[0], *(given.shape or ()))
    return None
