"""What a run showed of each expression in the user's source."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

Kind = Literal["tensor", "int", "float", "constant", "function", "layer", "sequence", "other"]
Scenario = Literal["recorded", "no row", "one row", "all rows", "NaN", "infinity"]
SCENARIOS: tuple[Scenario, ...] = get_args(Scenario)
Outcome = Literal["same", "differs", "raises"]  # the last: the original does


class Refusal(Exception):
    """The reason why a change is not made. `seeds` names the selections that it concerns."""

    def __init__(self, reason: str, seeds: frozenset[int] = frozenset()) -> None:
        super().__init__(reason)
        self.seeds = seeds
        self.line = 0


@dataclass(frozen=True, order=True)
class Note:
    """A sentence about one line of the file as it was."""

    line: int
    text: str


class Sight(NamedTuple):
    """One value of one expression."""

    kind: Kind
    name: str = ""  # a tensor's dtype, a function's op, a layer's class
    shape: Sequence[int] = ()
    value: Any = None  # a number or a constant; a layer's or a function's settings
    step: int = 0


@dataclass(frozen=True)
class Seen:
    """An expression's first values, in order, and any later one of another kind or rank."""

    sights: Sequence[Sight] = ()

    @classmethod
    def of(cls, value: Any) -> "Seen":
        """For a literal."""
        kinds: dict[type, Kind] = {int: "int", float: "float"}
        return cls([Sight(kinds.get(type(value), "constant"), value=value)])

    @classmethod
    def tensor(cls, rank: int, dtype: str) -> "Seen":
        """For a tensor of which only this much is known."""
        return cls([Sight("tensor", dtype, [0] * rank)])

    @property
    def kind(self) -> Kind:
        kinds = {sight.kind for sight in self.sights}
        if kinds == {"int", "float"}:
            return "float"
        return kinds.pop() if len(kinds) == 1 else "other"

    @property
    def name(self) -> str:
        names = {sight.name for sight in self.sights}
        return names.pop() if len(names) == 1 else ""

    @property
    def dtype(self) -> str:
        return self.name if self.kind == "tensor" else ""

    @property
    def floating(self) -> bool:
        return any("float" in sight.name for sight in self.sights)

    @property
    def shapes(self) -> list[Sequence[int]]:
        return [sight.shape for sight in self.sights]

    @property
    def rank(self) -> int:
        ranks = set(map(len, self.shapes))
        if len(ranks) != 1:
            raise Refusal("a tensor's number of dimensions changes from call to call")
        return ranks.pop()

    @property
    def values(self) -> list[Any]:
        return [sight.value for sight in self.sights]

    @property
    def varies(self) -> bool:
        return any(value != self.values[0] for value in self.values)

    @property
    def changes(self) -> bool:
        """Whether a later step brings a value that the first did not have."""
        first = [sight.value for sight in self.sights if sight.step == self.sights[0].step]
        return any(value not in first for value in self.values)

    @property
    def constant(self) -> Any:
        if self.varies or self.kind in ("tensor", "other"):
            raise Refusal("an argument that the rule needs changes from call to call")
        return self.values[0]


class Step(NamedTuple):
    """A piece of a trial. It runs when the program has computed the node `after`."""

    after: int
    old: str
    new: str
    ends: bool = False  # both pieces set _result_, and the two are to be compared
    line: int = 0
    seeds: Sequence[int] = ()


class Tried(NamedTuple):
    """What one ending of a chain did in one scenario."""

    after: int
    line: int
    seeds: Sequence[int]
    scenario: Scenario
    outcome: Outcome
    detail: str  # what the patch does, unless it does the same


def read_lines(log: Path) -> list[Any]:
    """The whole records of a log. A run that was stopped may have left half of one."""
    text = log.read_text(encoding="utf-8") if log.exists() else ""
    return [json.loads(line) for line in text.split("\n")[:-1]]


def read_seen(log: Path) -> dict[int, Seen]:
    sights = defaultdict(list)
    for number, *fields in read_lines(log):
        sights[number].append(Sight(*fields))
    return {number: Seen(each) for number, each in sights.items()}
