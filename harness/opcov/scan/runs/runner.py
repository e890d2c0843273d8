"""Holds what all the runs of a program share: its settings, its source and the fork server."""

import importlib.machinery
import importlib.util
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from opcov.backends.xla.backend import XlaBackend
from opcov.backends.xla.program import flags
from opcov.core.errors import BadInput
from opcov.scan.runs.launcher import Launcher
from opcov.scan.runs.messages import UserProgram

DEFAULT_STEPS = 8
_MEMORY_SHARE = 0.8


@dataclass(frozen=True)
class RunSettings:
    backend: XlaBackend = field(default_factory=XlaBackend)  # the device, and --env
    steps: int | None = DEFAULT_STEPS  # None: to the program's end
    timeout: float | None = None  # seconds for one step
    memory: int | None = None  # bytes


class Runner:
    """Holds the process that has imported torch_xla, so that each run starts at once."""

    def __init__(
        self,
        program: UserProgram,
        settings: RunSettings | None = None,
        progress: Callable[[str], None] = lambda line: None,
    ) -> None:
        self.program, self.settings, self.progress = program, settings or RunSettings(), progress
        self.chips = self.settings.backend.find_chips()
        self.free_memory = int(psutil.virtual_memory().available * _MEMORY_SHARE)
        self.protection = "mounts"
        # Every run gets the script as it is now, even if it is edited meanwhile.
        self.sources: dict[str, bytes] = {}
        if not program.is_module:
            self.sources[os.path.realpath(program.target)] = _read_script(program.target)
        elif not _is_installed(program.target):
            raise BadInput(f"no module named {program.target}")
        self.launcher = Launcher(program, flags.environment(self.settings.backend))
        self.threads = ThreadPoolExecutor(4)

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *_: object) -> None:
        self.launcher.stop()
        self.threads.shutdown(cancel_futures=True)
        self.launcher.close()


def _read_script(path: str) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}; give the Python script to scan") from None


def _is_installed(module: str) -> bool:
    """Whether a module's outermost package exists. Finding more would run the user's code."""
    top = module.partition(".")[0]
    here = top and importlib.machinery.PathFinder.find_spec(top, [os.getcwd()])
    return bool(here or (top and importlib.util.find_spec(top)))
