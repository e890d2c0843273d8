"""Everything that ends a command with a message and no traceback."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum


class Exit(IntEnum):
    """The exit status of a command."""

    AS_EXPECTED = 0
    DIFFERS = 1
    BAD_INPUT = 2
    CANNOT_RUN = 3
    INTERRUPTED = 130


class OpcovError(Exception):
    """Ends a command with its message and its class's exit status."""

    exit_code: Exit


class BadInput(OpcovError):
    """A file, an option or a selection that the user has to correct."""

    exit_code = Exit.BAD_INPUT


class CannotRun(OpcovError):
    """Trouble with the installation or the machine. Never a verdict on an op."""

    exit_code = Exit.CANNOT_RUN


@dataclass(frozen=True, order=True)
class Fault:
    """A mistake in a spec file, and where it stands."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class SpecFaults(BadInput):
    """Reports all the mistakes in the specs at once."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))
