"""Hands out a host's chips to its processes, on devices where a chip serves one at a time."""

import socket
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from opcov.core.errors import CannotRun


@dataclass(frozen=True)
class Slot:
    """One chip. The lock is a bound socket, which the kernel frees with its last holder."""

    index: int
    environment: dict[str, str]
    lock: socket.socket


@dataclass(frozen=True)
class Chips:
    """The chips that a run may use."""

    generation: str
    indices: tuple[int, ...]
    lock_prefix: str = "opcov-chip"
    wait_seconds: float = 3600  # another worker can keep its chip for a thousand cases

    def environment(self, index: int) -> dict[str, str]:
        """The variables that confine a process to one chip."""
        return {}

    def try_claim(self, among: Iterable[int] | None = None) -> Slot | None:
        for index in self.indices if among is None else among:
            if lock := self._lock(str(index)):
                return Slot(index, self.environment(index), lock)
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
                        f"no chip came free in {self.wait_seconds:g} s. Stop the other opcov "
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
