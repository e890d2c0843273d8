"""What the trials in the user's program are told, and what they tell."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

Scenario = Literal["recorded", "no row", "one row", "all rows", "NaN", "infinity"]
SCENARIOS: tuple[Scenario, ...] = get_args(Scenario)
Outcome = Literal["same", "differs", "raises"]  # the last: the original does


class TrialStep(NamedTuple):
    """A piece of a trial. It runs when the program has computed the node `after`."""

    after: int
    old: str
    new: str
    ends: bool = False  # both pieces set _result_, and the two are to be compared
    line: int = 0
    chains: Sequence[int] = ()


class Tried(NamedTuple):
    """What one ending of a chain did in one scenario."""

    after: int
    line: int
    chains: Sequence[int]
    scenario: Scenario
    outcome: Outcome
    detail: str  # what the patch does, unless it does the same
