"""Notes the shapes of a DataLoader's batches, and goes on through it without the model."""

import time
import weakref
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from opcov.scan import nests
from opcov.scan.runs.messages import Batches, Line

_MOST_BATCHES = 5000
_SECONDS_IF_VARYING, _SECONDS_OTHERWISE = 15, 2


@dataclass
class _Loop:
    iterator: Callable[[], Any]  # a weak reference: a finished loop must end its workers
    shapes: list[tuple[tuple[int, ...], ...]] = field(default_factory=list)
    exhausted: bool = False


class Loaders:
    def __init__(self) -> None:
        self._loops: dict[Line, _Loop] = {}

    def fetch(self, at: Line, iterator: Any, fetch: Callable[[], Any]) -> Any:
        loop = self._loops.setdefault(at, _Loop(weakref.ref(iterator)))
        loop.iterator, loop.exhausted = weakref.ref(iterator), False
        try:
            batch = fetch()
        except StopIteration:
            loop.exhausted = True
            raise
        loop.shapes.append(_shapes(batch))
        return batch

    def look_ahead(self) -> Iterator[Batches]:
        """Reads on through each loader for its shapes. The program cannot go on after this."""
        for at, loop in self._loops.items():
            varying = len(set(loop.shapes)) > 1
            deadline = time.monotonic() + (_SECONDS_IF_VARYING if varying else _SECONDS_OTHERWISE)
            iterator = loop.iterator()
            try:
                while iterator is not None and len(loop.shapes) < _MOST_BATCHES:
                    if time.monotonic() > deadline:
                        break
                    loop.shapes.append(_shapes(next(iterator)))
            except Exception as error:  # any other than StopIteration is the eager run's to show
                loop.exhausted = isinstance(error, StopIteration)
            yield Batches(at, loop.shapes, loop.exhausted)


def _shapes(batch: Any) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(tensor.shape) for tensor in nests.tensors(batch))
