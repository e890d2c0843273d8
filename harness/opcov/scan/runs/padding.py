"""Counts the graphs that a loader's batches would cost, as they are and padded."""

import math
from collections.abc import Sequence

from opcov.results.scan_runs import LookAhead, Padding
from opcov.scan.runs.messages import Batches

_MULTIPLES = (8, 16, 32, 64, 128, 256, 512, 1024, 4096, 16384)
_SHOWN = 3
_Batch = tuple[tuple[int, ...], ...]


def look_ahead(batches: Batches, graphs_per_shape: int) -> LookAhead | None:
    """The cost of a loader's shapes. None if no length varies, but for a shorter last batch."""
    seen = batches.shapes
    lengths: dict[tuple[int, int], set[int]] = {}
    for batch in seen:
        for tensor, shape in enumerate(batch):
            for dimension, size in enumerate(shape):
                lengths.setdefault((tensor, dimension), set()).add(size)
    longest = {at: max(sizes) for at, sizes in lengths.items() if len(sizes) > 1 + (at[1] == 0)}
    if not longest:
        return None

    def padded(multiple: int | None) -> Padding:
        def size(at: tuple[int, int], length: int) -> int:
            if at not in longest:
                return length
            return math.ceil(length / multiple) * multiple if multiple else longest[at]

        after = [
            tuple(tuple(size((t, d), n) for d, n in enumerate(shape)) for t, shape in enumerate(b))
            for b in seen
        ]
        added = _elements(after) / max(1, _elements(seen)) - 1
        return Padding(multiple=multiple, graphs=len(set(after)) * graphs_per_shape, added=added)

    to_longest, graphs = padded(None), len(set(seen)) * graphs_per_shape
    useful: list[Padding] = []
    for each in map(padded, _MULTIPLES):
        fewer = each.graphs < (useful[-1].graphs if useful else graphs)
        if fewer and each.added < to_longest.added:
            useful.append(each)
    widest = max(longest, key=lambda at: len(lengths[at]))
    return LookAhead(
        **batches.at._asdict(),
        batches=len(seen),
        exhausted=batches.exhausted,
        shapes=len(set(seen)),
        graphs=graphs,
        shortest=min(lengths[widest]),
        longest=longest[widest],
        paddings=[*useful[-_SHOWN:], to_longest],
    )


def _elements(batches: Sequence[_Batch]) -> int:
    return sum(math.prod(shape) for batch in batches for shape in batch)
