"""What a child is asked to do, and the facts that it reports."""

from dataclasses import dataclass, field
from typing import Literal

from opcov.backends.xla.devices import Tolerances

Sizes = dict[str, int]
# What is compared, by its path such as "result[0]" or "input x": its type's name, rtol and atol.
Outputs = dict[str, tuple[str, float, float]]
Stage = Literal["reference", "producer", "sync", "op", "backward", "read-back", "clean-up"]

# The `pad` argument of a program's inputs(). The last two also make boolean data uniform.
HIGH, LOW, ZERO, ONLY_PADDING_TRUE, ONLY_PADDING_FALSE = 1, -1, 0, 2, -2


@dataclass(frozen=True)
class Program:
    """Source that defines `inputs(device, *sizes, pad)` and `entry(device, *inputs)`."""

    source: str
    entry: Literal["op", "run"]
    input_names: tuple[str, ...]
    dynamic_axes: tuple[tuple[int, int], ...]  # (position of the input, axis)
    mode: str
    padded: bool
    pad_changes_data: bool  # and not the padding alone
    plain_inputs: bool  # they come out the same without the Python dispatcher, in half the time
    reusable_inputs: bool  # one case's dynamic inputs can stand for the next one's
    inputs_source: str

    @property
    def inputs_key(self) -> str:
        """Cases that agree on this share their producers."""
        return self.inputs_source.replace(".requires_grad_()", "")


@dataclass(frozen=True)
class Point:
    """One step of the size sweep. The program runs once for each padding."""

    sizes: Sizes
    pads: tuple[int, ...]
    full: bool  # every size equals its bound


@dataclass(frozen=True)
class Job:
    case_id: str
    program: Program
    points: tuple[Point, ...]
    compare: str
    compare_names: str  # source that binds the params which `compare` may use
    tolerances: Tolerances
    rtol: float | None
    atol: float | None
    timeout: float
    import_path: str
    # The controls: the op on static inputs, or the inputs read back with no op.
    control: Literal["static", "producer"] | None = None
    # Only newer releases have run the case, so eager PyTorch's refusal is not the spec's fault.
    newer_than_torch: bool = False
    may_leak: bool = False
    warm: bool = False  # it shares its process, so it stops at harm and may reuse inputs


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
    "missing",  # a package or a dtype
    "not run",
]


@dataclass(frozen=True)
class Observation:
    """What happened at one point of the size sweep."""

    sizes: Sizes
    event: Event
    stage: Stage | None = None
    pad: int = HIGH
    message: str = ""
    got: str = ""
    want: str = ""
    dtype_note: str = ""
    fallback_ops: list[str] = field(default_factory=list)
    host_syncs: int = 0
    vacuous: bool = False  # both sides gave nothing but NaN
    ran_producer: bool = False  # the code under test made a dynamic size of its own
    graphs: list[str] = field(default_factory=list)
    signal: str | None = None
    log: str = ""
    outputs: Outputs = field(default_factory=dict)
    slack: float = 0.0  # the largest error beyond the tolerance that rounding accounted for

    @property
    def harmful(self) -> bool:
        """Whether the process may be damaged, be it as the cause of this or as its effect."""
        return self.event in ("differed", "incomparable", "out of memory", "halted", "died", "hung")


Sweep = list[Observation]


@dataclass(frozen=True)
class Finding:
    """Damage that one case did, or could have done, to others. It changes no verdict."""

    message: str
    culprit: str | None = None
    victim: str | None = None


@dataclass(frozen=True)
class Evidence:
    """All that was observed of one case."""

    sweeps: list[Sweep]  # more than one where the case was run again
    static: Sweep | None
    findings: list[Finding]
