"""Which parts of an answer are read back by one graph, and how a dump of graphs is read."""

import re
from collections.abc import Collection

from opcov.core.facts import Part

_FORWARD: list[list[Part]] = [["result", "inputs"], ["buffers"]]
# A backward case's result is read alone, by the graph that its forward case has compiled.
_BACKWARD: list[list[Part]] = [["result"], ["gradients", "inputs"], ["buffers"]]
_DUMPED = re.compile(
    r"^## BEGIN_GRAPH\n(HloModule.*?^}\n)(?=\s*(?:Graph Hash|#|\[|\Z))", re.S | re.M
)


def read_together(parts: Collection[Part]) -> list[list[Part]]:
    """The parts in the order in which they are read, and grouped by graph."""
    groups = _BACKWARD if "gradients" in parts else _FORWARD
    return [found for group in groups if (found := [part for part in group if part in parts])]


def in_dump(dump: str) -> list[str]:
    """The HLO of each graph in what XLA_SAVE_TENSORS_FILE has collected."""
    return _DUMPED.findall(dump)
