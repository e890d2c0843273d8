"""What a child is asked to do."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Sizes = dict[str, int]
# (rtol, atol) by the name of a dtype. Integers and booleans must be equal.
Tolerances = Mapping[str, tuple[float, float]]

# The `pad` argument of a program's data(). The last two also make boolean data uniform.
HIGH, LOW, ZERO, ONLY_PADDING_TRUE, ONLY_PADDING_FALSE = 1, -1, 0, 2, -2
# The file name under which a program's lines appear in a traceback.
PROGRAM_FILE = "<case>"
# What a backward pass starts from, as source. A uniform seed would zero softmax's gradient, and
# the output itself layer_norm's. This one varies, and stays between 0.2 and 5.
# No detach(): torch_xla 2.6 cannot detach a dynamic tensor under the Python dispatcher.
# A complex atan has a branch cut, on which the sign of a zero would decide.
BACKWARD_SEEDS = "[(t.sgn() if t.is_complex() else t.atan()).exp() for t in outputs]"


@dataclass(frozen=True)
class Program:
    """A case as Python source, in parts, so that a backend can trace some and not others."""

    imports: str
    data: str  # data(*sizes, pad) makes seeded tensors on the host
    producers: str  # producers(device, *data) makes the inputs, with sizes that depend on data
    op: str  # op(device, *inputs) is the spec's own code
    # run(device, *inputs) calls op() and returns its result with any gradients and buffers.
    # It is empty where op() says all.
    run: str
    data_arguments: tuple[str, ...]  # the names of the sizes, and then of the padding
    input_names: tuple[str, ...]
    dynamic_axes: tuple[tuple[int, int], ...]  # (position of the input, axis)
    producer_names: frozenset[str]
    mode: str
    padded_elements: tuple[int, ...]  # of each input whose padding opcov chooses, at its bound
    pad_changes_data: bool  # and not the padding alone
    # In a traced program, set_up(device) makes the modules, which op() takes before the inputs.
    set_up: str = ""
    masks: tuple[int, ...] = ()  # for each dynamic axis, where data() returns its mask

    @property
    def functions(self) -> str:
        parts = self.data, self.producers, self.set_up, self.op, self.run
        return "\n\n".join(filter(None, parts)) + "\n"

    @property
    def source(self) -> str:
        return f"{self.imports}\n\n{self.functions}"

    @property
    def inputs_key(self) -> str:
        """Cases that agree on this have the same inputs."""
        return self.data + self.producers


@dataclass(frozen=True)
class Point:
    """One step of the size sweep. The program runs once for each padding."""

    sizes: Sizes
    pads: tuple[int, ...]
    full: bool  # every size equals its bound


@dataclass(frozen=True)
class Job:
    """A program, the sizes at which to run it, and how to compare its results."""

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
    requires: tuple[str, ...]  # packages whose absence is a skip
    self_contained: bool  # the spec's code can reach nothing but its own tensors
    may_leak: bool  # the program may leave its process changed
    # A control runs part of the case, to find which part is at fault: the op on static inputs,
    # the inputs with no op, or eager PyTorch with no device.
    control: Literal["static", "producer", "eager"] | None = None
    # Only such releases have run the case, so eager PyTorch's refusal is not the spec's fault.
    ran_on: Literal["a newer torch", "an older torch"] | None = None
    warm: bool = False  # it shares its process, so it stops at any damage and may reuse inputs
