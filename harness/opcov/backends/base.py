"""What opcov needs to know of a compiler. docs/backends.md tells how to add one.

This module imports no torch: the parent process makes a `Backend` too. The part that runs in the
child is `opcov.backends.runtime.Runtime`.
"""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from opcov.backends.chips import Chips
from opcov.core.errors import BadInput
from opcov.core.jobs import Tolerances

if TYPE_CHECKING:
    from opcov.backends.repro import Repro
    from opcov.backends.runtime import Runtime

CPU_TOLERANCES: Tolerances = {
    "float16": (4e-3, 2e-3),
    "bfloat16": (2e-2, 1e-2),
    "float32": (1e-4, 1e-5),
    "complex64": (1e-4, 1e-5),
    "float64": (1e-7, 1e-8),
    "complex128": (1e-7, 1e-8),
}
# Inherited settings that would change verdicts behind the user's back, on any backend.
_DROPPED = ("MALLOC_", "TORCH_SHOW_CPP_STACKTRACES", "PYTHONOPTIMIZE", "PYTHONWARNINGS", "PYTEST_")
_HOUSEKEEPING = {
    # Workers are the parallelism; a thread pool in each would only compete for cores.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
}


@dataclass(frozen=True, kw_only=True)
class Device:
    """Where a backend runs cases. Its name opens the names of targets and of baseline files."""

    name: str
    tolerances: Tolerances
    startup_seconds: float = 60
    retry_seconds: float = 0.1  # between attempts to open it
    # Set where a chip serves one process at a time. Raises CannotRun if there is none.
    find_chips: Callable[[], Chips] | None = None
    missing_dtypes: tuple[str, ...] = ()
    # Variables that change the generated code. They are inherited, and recorded among the flags.
    recorded_variables: tuple[str, ...] = ()


class Backend(ABC):
    """A compiler on one of its devices, with the variables that the user has set for it."""

    name: ClassVar[str]
    devices: ClassVar[Mapping[str, Device]]  # the first is the default
    modes: ClassVar[tuple[str, ...]] = ("forward", "backward")  # others give no case here
    # Whether it puts the producers and the op in one graph, and so needs a traced `Program`.
    traces: ClassVar[bool] = False
    # Prefixes of inherited variables that would change its verdicts. Children do not get them.
    dropped_variables: ClassVar[tuple[str, ...]] = ()
    # The tasks that coverage and `opcov explain` run in a child, as "module:function", by name.
    tasks: ClassVar[Mapping[str, str]] = {}
    # Ops that only run inside others. `opcov explain` shows them where they have something to say.
    inner_ops: ClassVar[tuple[str, ...]] = ()
    # Parts of the names of its own shared libraries, whose symbols gdb should read.
    native_libraries: ClassVar[tuple[str, ...]] = ()
    # The repository whose headings `opcov repro --issue` uses.
    issues_at: ClassVar[Literal["pytorch/pytorch", "pytorch/xla"]] = "pytorch/pytorch"

    def __init__(self, device: Device | None = None, env: Mapping[str, str] | None = None) -> None:
        self.python = sys.executable  # in which the children run
        self.device = device or next(iter(self.devices.values()))
        self.env = dict(env or {})

    # In the parent.

    def check_installation(self) -> None:  # noqa: B027
        """Raises CannotRun, with the remedy, if no case can run in this very interpreter."""

    def find_chips(self) -> Chips | None:
        """Called before anything is imported. None on a device that any number can share."""
        return self.device.find_chips() if self.device.find_chips else None

    def flags(self) -> dict[str, str]:
        """The variables that every verdict assumes. They are recorded with the results."""
        recorded = {k: os.environ[k] for k in self.device.recorded_variables if os.environ.get(k)}
        # Fills fresh and freed memory, so that reading it fails the same way in any process.
        return {**recorded, "MALLOC_PERTURB_": "165", **self.env}

    def environment(self) -> dict[str, str]:
        """All the variables of a child."""
        dropped = (*_DROPPED, *self.dropped_variables)
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(dropped)}
        return inherited | _HOUSEKEEPING | self.flags()

    def runtime_options(self) -> dict[str, Any]:
        """The arguments of `open`. They travel as JSON."""
        return {}

    def target_fields(self) -> dict[str, Any]:
        """Fields of the results' `Target`, beyond the versions that `load` returns."""
        return {}

    def refuses_by_itself(self, message: str) -> bool:
        """Whether an error raised while tracing cannot be due to an earlier case in the process."""
        return False

    def machine_trouble(self, log: str) -> str:
        """The words in which a log blames the machine rather than the case, if it does."""
        return ""

    def explain_failed_start(self, log: str, ending: str) -> str:
        """Why the device did not open, and what to do about it."""
        return f"{ending}. {log[-600:]}".strip()

    def explain_slow_import(self) -> str:
        """What to try when `load` does not end."""
        return ""

    def write_repro(self, repro: "Repro") -> str:
        """A standalone program that exits non-zero while a fault is there. Empty if it has none."""
        return ""

    def reads_back(self, line: str) -> bool:
        """Whether this line of a repro is one at which a lazy graph is compiled and run."""
        return False

    def graphs_in(self, dump: str) -> list[str]:
        """The graphs in the files that the task "trace" has left, in the order of execution."""
        return []

    def task(self, name: str) -> str:
        """One of `tasks`."""
        if name not in self.tasks:
            raise BadInput(f"the {self.name} backend cannot trace a case")
        return self.tasks[name]

    # In the fork server, and in its children.

    @classmethod
    @abstractmethod
    def load(cls, *, whole: bool) -> dict[str, str]:
        """Imports the compiler, without opening the device. Returns versions by package.

        It is first called with `whole` false, and may then leave out what no self-contained spec
        can reach. Raises CannotRun, with the remedy, if something is missing.
        """

    @classmethod  # noqa: B027
    def unload(cls) -> None:
        """Removes what `load` has left on disk. The server calls it as it exits."""

    @classmethod
    @abstractmethod
    def open(cls, **options: Any) -> "Runtime":
        """Opens the device, in a new fork of the server."""
