"""What a run is told, and what it tells. Needs only the standard library."""

import ctypes
import mmap
import os
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from opcov.scan import pickle_log

if TYPE_CHECKING:
    from opcov.results.scan_runs import RecompileCause, RunName, StepRule

# The files in a run's folder.
EVENTS, OUTPUT, LOG, JOURNAL = "events", "output", "log", "journal"
BUSY_SINCE = "busy since"
HUGE = 1e15  # masks hold such numbers, which would hide all others in the sums of a sample


@dataclass(frozen=True)
class UserProgram:
    """A command line as `python` would get it."""

    target: str  # a script's path, or a module's name
    arguments: tuple[str, ...] = ()
    is_module: bool = False

    @property
    def words(self) -> list[str]:
        return ["-m"] * self.is_module + [self.target, *self.arguments]


@dataclass(frozen=True)
class RunPlan:
    """What cannot be known of a program before it runs. A run that learns better starts again."""

    rule: "StepRule" = "module"
    rule_is_final: bool = False
    # named: only what the program moves goes to the device. everything: all, from the first call.
    placement: Literal["guess", "named", "everything"] = "guess"
    claim_cuda: bool = True  # whether the user's torch.cuda.is_available() is true
    overlay: bool = True  # whether to protect files with mounts, where that is allowed


@dataclass(frozen=True)
class Order:
    """What one run is to do."""

    program: UserProgram
    sources: Mapping[str, bytes]  # by real path; they stand in for those files
    plan: RunPlan
    steps: int | None  # None: to the end
    on: "RunName | Literal['eager']" = "eager"
    # results: what the program reads, and what is alive at a step's end. calls: every result.
    values: Literal["none", "results", "calls"] = "none"
    noise: float = 0  # in an eager run: the relative error that is added to each rounded result
    look_ahead: bool = False
    stop_at_once: bool = False  # at the last step's end, and not where the next one begins
    sync_each_call: bool = False
    device: str = "cpu"
    env: Mapping[str, str] = field(default_factory=dict)
    folder: str = ""  # for the run's own files. Its parent is shared by all runs.


class Line(NamedTuple):
    """The fields of `AtLine`."""

    file: str = ""
    line: int = 0
    via: str = ""
    code: str = ""


class Started(NamedTuple):
    pid: int
    # mounts: every write is kept apart. python: Python's are, and others fail. python only: ...
    # and others reach the user's files.
    protection: Literal["mounts", "python", "python only"]


class StepEnded(NamedTuple):
    compiles: int = 0
    seconds: float = 0
    fallbacks: Mapping[tuple[Line, str], int] = Counter()
    reads: Mapping[tuple[Line, str], int] = Counter()


class Caught(NamedTuple):
    """A torch call or a thread raised, and the program went on."""

    at: Line
    error: str
    step: int


class Untied(NamedTuple):
    """Moving a module gave a shared parameter a copy of its own."""

    at: Line
    name: str


class Batches(NamedTuple):
    at: Line  # where the loader is iterated
    shapes: list[tuple[tuple[int, ...], ...]]  # of each tensor in each batch
    exhausted: bool


class Sample(NamedTuple):
    """Enough of a value to tell whether another run computed the same."""

    key: tuple[Any, ...]  # the same in each run that forks from one server
    at: Line
    op: str
    step: int
    part: Literal["result", "kept", "gradient", "parameter"] = "result"
    shape: tuple[int, ...] = ()
    dtype: str = ""
    elements: Any = None  # an array of some of them, evenly spaced
    sums: Any = None  # an array: of the magnitudes, in consecutive runs of elements
    drew: bool = False  # the call took random numbers


class Ended(NamedTuple):
    how: Literal[
        "finished", "stopped", "raised", "exited", "interrupted", "no device", "start again"
    ]
    plan: RunPlan  # as the run came to know it
    at: Line = Line()
    error: str = ""
    out_of_memory: bool = False
    computing: bool = False  # it raised while a graph ran, so an earlier line may be at fault
    after: StepEnded = StepEnded()
    causes: "tuple[RecompileCause, ...]" = ()
    used_device: bool = False
    in_first_pass: bool = False  # it was stopped, and each step had been another module's call
    had_dropout: bool = False  # which a run that samples values turns off


class Exited(NamedTuple):
    status: int  # negative for a signal


def busy_since(folder: str) -> ctypes.c_double:
    """Shared with the parent: the monotonic time at which a call to XLA began, or else 0."""
    with open(os.path.join(folder, BUSY_SINCE), "ab+") as stream:
        stream.truncate(ctypes.sizeof(ctypes.c_double))
        return ctypes.c_double.from_buffer(mmap.mmap(stream.fileno(), 0))


def tell(folder: str, event: object) -> None:
    """Sends an event to the parent, which reads the run's folder."""
    pickle_log.append(os.path.join(folder, EVENTS), event)
