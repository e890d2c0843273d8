"""What the parent has learnt of one run."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from opcov.scan.runs.messages import Ended, Order, Sample, StepEnded

_Event = TypeVar("_Event")


@dataclass
class Observed:
    """All that one run told, and how it ended."""

    order: Order
    events: list[Any] = field(default_factory=list)
    limit: Literal["time", "memory"] | None = None  # the one for which it was killed
    limit_value: float = 0  # seconds or bytes
    seconds: float = 0  # of its longest step, or of all if it had none
    peak_memory: int = 0
    output: str = ""
    log: str = ""

    def all(self, kind: type[_Event]) -> list[_Event]:
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def ended(self) -> Ended | None:
        """How the program ended. None if the process died, or was killed."""
        return next(reversed(self.all(Ended)), None)

    @property
    def steps(self) -> list[StepEnded]:
        return self.all(StepEnded)

    @property
    def samples(self) -> list[Sample]:
        return [sample for batch in self.all(list) for sample in batch]

    @property
    def failed(self) -> bool:
        return self.ended is None or self.ended.how not in ("finished", "stopped")
