"""What a run showed of each expression in the user's source."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from opcov.fix.notes import Refusal

Kind = Literal["tensor", "int", "float", "constant", "function", "layer", "sequence", "other"]


class Occurrence(NamedTuple):
    """One value of one expression."""

    kind: Kind
    name: str = ""  # a tensor's dtype, a function's op, a layer's class
    shape: Sequence[int] = ()
    value: Any = None  # a number or a constant; a layer's or a function's settings
    step: int = 0


@dataclass(frozen=True)
class Seen:
    """An expression's first values, in order, and any later one of another kind or rank."""

    occurrences: Sequence[Occurrence] = ()

    @classmethod
    def of(cls, value: Any) -> "Seen":
        """What a run would show of a literal."""
        kinds: dict[type, Kind] = {int: "int", float: "float"}
        return cls([Occurrence(kinds.get(type(value), "constant"), value=value)])

    @classmethod
    def tensor(cls, rank: int, dtype: str) -> "Seen":
        """What a run would show of a tensor of which only this much is known."""
        return cls([Occurrence("tensor", dtype, [0] * rank)])

    @property
    def kind(self) -> Kind:
        kinds = {each.kind for each in self.occurrences}
        if kinds == {"int", "float"}:
            return "float"
        return kinds.pop() if len(kinds) == 1 else "other"

    @property
    def name(self) -> str:
        names = {each.name for each in self.occurrences}
        return names.pop() if len(names) == 1 else ""

    @property
    def dtype(self) -> str:
        return self.name if self.kind == "tensor" else ""

    @property
    def floating(self) -> bool:
        return any("float" in each.name for each in self.occurrences)

    @property
    def shapes(self) -> list[Sequence[int]]:
        return [each.shape for each in self.occurrences]

    @property
    def rank(self) -> int:
        ranks = set(map(len, self.shapes))
        if len(ranks) != 1:
            raise Refusal("a tensor's number of dimensions changes from call to call")
        return ranks.pop()

    @property
    def values(self) -> list[Any]:
        return [each.value for each in self.occurrences]

    @property
    def varies(self) -> bool:
        return any(value != self.values[0] for value in self.values)

    @property
    def changes(self) -> bool:
        """Whether a later step brings a value that the first did not have."""
        first = [each.value for each in self.occurrences if each.step == self.occurrences[0].step]
        return any(value not in first for value in self.values)

    @property
    def constant(self) -> Any:
        if self.varies or self.kind in ("tensor", "other"):
            raise Refusal("an argument that the rule needs changes from call to call")
        return self.values[0]


def read_lines(log: Path) -> list[Any]:
    """The whole records of a log. A run that was stopped may have left half of one."""
    text = log.read_text(encoding="utf-8") if log.exists() else ""
    return [json.loads(line) for line in text.split("\n")[:-1]]


def read_seen(log: Path) -> dict[int, Seen]:
    occurrences = defaultdict(list)
    for number, *fields in read_lines(log):
        occurrences[number].append(Occurrence(*fields))
    return {number: Seen(each) for number, each in occurrences.items()}
