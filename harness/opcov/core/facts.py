"""The facts that a child reports, and that verdicts are made from."""

from dataclasses import dataclass, field
from typing import Literal

from opcov.core.jobs import HIGH, Sizes

# In "graph", a graph that holds the producers and the op is compiled or run.
Stage = Literal[
    "reference", "producer", "sync", "op", "graph", "backward", "read-back", "comparison",
    "clean-up",
]  # fmt: skip
Part = Literal["result", "gradients", "inputs", "buffers"]
DifferenceKind = Literal["structure", "shape", "values", "expression"]
Event = Literal[
    "agreed",  # with eager PyTorch
    "differed",
    "raised",
    "out of memory",
    "halted",  # the device stopped, though the process lives
    "machine trouble",  # hardware, network or power: never a verdict
    "died",
    "hung",
    "static",  # an input that should be dynamic is not
    "rejected",  # by eager PyTorch
    "incomparable",  # the spec gives no way to tell right from wrong
    "missing",  # a package that the spec requires, or a dtype
    "not run",
]
# After these a process may be damaged, be it as their cause or as their effect.
_DAMAGING_EVENTS = ("differed", "incomparable", "out of memory", "halted", "died", "hung")


@dataclass(frozen=True)
class Output:
    """One tensor or number that is compared."""

    part: Part
    kind: str  # "Tensor", or the name of a Python type
    rtol: float
    atol: float


@dataclass(frozen=True)
class Outputs:
    """All that is compared, by paths such as "result[0]", "gradients[1]" and "input x"."""

    by_path: dict[str, Output] = field(default_factory=dict)
    unusual_nest: bool = False  # the result holds a dataclass, or another type that pytree lacks


@dataclass(frozen=True)
class Difference:
    """How the device's answer differs from eager PyTorch's."""

    part: Part
    path: str
    subscript: str  # the path within the part, as Python writes it
    kind: DifferenceKind
    message: str
    got: str
    want: str
    tolerance: tuple[float, float] = (0.0, 0.0)  # an rtol and atol that the values are outside of


@dataclass(frozen=True)
class Death:
    """How a process ended."""

    signal: str | None = None
    exit_code: int | None = None
    last_words: str = ""  # the reason that it printed, if any
    heap_damaged: bool = False  # the allocator said so
    log: str = ""


@dataclass(frozen=True)
class Activity:
    """What the device did in one run. None stands for what the backend cannot observe."""

    fallback_ops: list[str] | None = None
    host_syncs: int | None = None
    graphs: list[str] | None = None  # their identities
    ran_producer: bool = False  # the code under test made a dynamic size of its own
    coarse: bool = False  # part of it was computed in bfloat16, whatever the dtype


@dataclass(frozen=True)
class Observation:
    """What happened at one point of the size sweep."""

    sizes: Sizes
    event: Event
    stage: Stage | None = None
    pad: int = HIGH
    message: str = ""
    activity: Activity = Activity()
    difference: Difference | None = None
    death: Death | None = None
    dtype_note: str = ""
    vacuous: str = ""  # the path of an output with no finite value, which any fault would match
    slack: float = 0.0  # the largest error beyond the tolerance that rounding accounted for
    outputs: Outputs = Outputs()
    guard_at: str = ""  # the code that needed a size's value while it was being traced
    without_op: bool = False  # it is what the inputs gave when they were read back with no op

    @property
    def damaging(self) -> bool:
        return self.event in _DAMAGING_EVENTS


Sweep = list[Observation]


@dataclass(frozen=True)
class Residue:
    """What a job has left behind in its process."""

    leaks: list[str] = field(default_factory=list)  # the names of settings that it changed
    unfit: bool = False  # the process is no longer as it was forked
    # An earlier case whose executable the compile cache ran in place of this job's.
    graph_from: str | None = None
    doubtful: bool = False  # only a fresh process can be trusted with this job


@dataclass(frozen=True)
class Finding:
    """Damage that one case did, or could have done, to others. It changes no verdict."""

    message: str
    culprit: str | None = None
    victim: str | None = None
    target: str | None = None


@dataclass(frozen=True)
class Evidence:
    """All that was observed of one case."""

    sweeps: list[Sweep]  # more than one where the case was run again
    static: Sweep | None
    findings: list[Finding]
