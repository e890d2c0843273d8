"""Finds TPU chips through sysfs, and hands out one at a time to the processes of a host."""

import importlib.util
import os
import resource
import socket
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from opcov.core.errors import CannotRun

SYSFS_VARIABLE = "OPCOV_SYSFS"
_GOOGLE = "0x1ae0"
_GENERATIONS = {"0x005e": "v4", "0x0062": "v5p", "0x0063": "v5e", "0x006f": "v6e", "0x0076": "7x"}
_V2_OR_V3 = "0x0027"
_BY_SUBSYSTEM = {"0x004e": "v2", "0x004f": "v3"}


@dataclass(frozen=True)
class Slot:
    """One chip. The lock is a bound socket, which the kernel frees with its last holder."""

    index: int
    environment: dict[str, str]
    lock: socket.socket


@dataclass(frozen=True)
class Chips:
    generation: str
    indices: tuple[int, ...]
    lock_prefix: str = "opcov-chip"
    wait_seconds: float = 3600  # another worker can keep its chip for a thousand cases

    def try_claim(self, among: Iterable[int] | None = None) -> Slot | None:
        for index in self.indices if among is None else among:
            if lock := self._lock(str(index)):
                # Without all three a process takes every chip of the host.
                pinned = {
                    "TPU_VISIBLE_CHIPS": str(index),
                    "TPU_CHIPS_PER_PROCESS_BOUNDS": "1,1,1",
                    "TPU_PROCESS_BOUNDS": "1,1,1",
                }
                return Slot(index, pinned, lock)
        return None

    def claim(self, among: list[int], sleep: Callable[[float], object]) -> Slot:
        """Waits for the first free chip of `among`."""
        deadline = time.monotonic() + self.wait_seconds
        # Only the holder of this lock may claim. Otherwise a process that frees a chip would take
        # it back at once, and one that waits would never get it.
        turn = None
        try:
            while True:
                turn = turn or self._lock(f"turn-{sum(1 << index for index in self.indices):x}")
                if turn and (slot := self.try_claim(among)):
                    return slot
                if time.monotonic() > deadline:
                    raise CannotRun(
                        f"no TPU chip came free in {self.wait_seconds:g} s. Stop the other opcov "
                        "runs on this host, or use no more workers (-n) than there are chips."
                    )
                sleep(0.1)
        finally:
            if turn:
                turn.close()

    def _lock(self, name: str) -> socket.socket | None:
        lock = socket.socket(socket.AF_UNIX)
        try:
            lock.bind(f"\0{self.lock_prefix}-{name}")
        except OSError:
            lock.close()
            return None
        return lock


def allow_locked_memory() -> None:
    """Raises the limit on locked memory as far as allowed, since libtpu locks its buffers."""
    _, hard = resource.getrlimit(resource.RLIMIT_MEMLOCK)
    resource.setrlimit(resource.RLIMIT_MEMLOCK, (hard, hard))


def scan() -> Chips:
    """Reads files only: torch_xla's own helpers would ask a metadata server."""
    bus = Path(os.environ.get(SYSFS_VARIABLE, "/sys"), "bus/pci/devices")
    found: dict[str, str] = {}
    for function in sorted(bus.glob("*")):
        if generation := _generation(function):
            # A 7x chip shows as two functions of one PCI device.
            found[function.name.rpartition(".")[0] if generation == "7x" else function.name] = (
                generation
            )
    if not found:
        raise CannotRun(
            f"--device tpu needs a TPU, and {bus} lists none. "
            "Run this on a TPU VM (in Docker, with --privileged), or use --device cpu."
        )
    return Chips(next(iter(found.values())), _visible(len(found)))


def find_tpu() -> Chips:
    chips = scan()
    if "TPU_LIBRARY_PATH" not in os.environ and importlib.util.find_spec("libtpu") is None:
        raise CannotRun("there is a TPU, but no libtpu. To fix: pip install 'torch_xla[tpu]'")
    return chips


def _generation(function: Path) -> str | None:
    def read(name: str) -> str:
        return (function / name).read_text().strip()

    try:
        if read("vendor") != _GOOGLE:  # which also makes the VM's network and disk devices
            return None
        if read("device") == _V2_OR_V3:
            return _BY_SUBSYSTEM.get(read("subsystem_device"))
        return _GENERATIONS.get(read("device"))
    except OSError:
        return None


def _visible(count: int) -> tuple[int, ...]:
    """A user who has set TPU_VISIBLE_CHIPS means the other chips to be left alone."""
    wanted = os.environ.get("TPU_VISIBLE_CHIPS", "").strip()
    if not wanted:
        return tuple(range(count))
    names = [name.strip() for name in wanted.split(",")]
    if not set(names) <= set(map(str, range(count))):
        raise CannotRun(f"TPU_VISIBLE_CHIPS={wanted}, but the chips here are 0 to {count - 1}")
    return tuple(sorted(set(map(int, names))))
