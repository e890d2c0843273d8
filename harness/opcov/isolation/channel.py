"""How a child talks to its parent.

Answers go over a socket. Where the child is goes into shared memory: writing there
wakes nobody, and it can still be read after the child has died.
"""

import json
import mmap
import os
import socket
import struct
import time
from dataclasses import dataclass
from typing import Any, cast

from opcov.core.facts import Stage
from opcov.core.jobs import HIGH

_POSITION = struct.Struct("dii16s")
POSITION_BYTES = _POSITION.size


@dataclass(frozen=True)
class Position:
    """Where a child is in its job."""

    started: float  # when the run under way began; the time limit counts from here
    point: int
    pad: int
    stage: Stage | None


class SharedPosition:
    """A child's position, in memory that its parent can read."""

    def __init__(self, fd: int) -> None:
        self._memory = mmap.mmap(fd, POSITION_BYTES)
        self._run = (0.0, 0, HIGH)
        self._stage: Stage | None = None

    def start_run(self, point: int, pad: int, stage: Stage | None) -> None:
        self._run = (time.monotonic(), point, pad)
        self.enter(stage)

    def restart_clock(self) -> None:
        self.start_run(*self._run[1:], self._stage)

    def enter(self, stage: Stage | None) -> None:
        self._stage = stage
        self._memory[:] = _POSITION.pack(*self._run, (stage or "").encode())

    def read(self) -> Position:
        started, point, pad, stage = _POSITION.unpack(self._memory)
        name = stage.rstrip(b"\0").decode(errors="replace")
        return Position(started, point, pad, cast(Stage, name) or None)

    def close(self) -> None:
        self._memory.close()


class Channel:
    """The child's end. A task gets one, and is free to emit any JSON, and dataclasses of it."""

    def __init__(self, connection: socket.socket, position: SharedPosition) -> None:
        self.position = position
        self._connection = connection
        self._pid = os.getpid()

    def emit(self, event: dict[str, Any]) -> None:
        if os.getpid() != self._pid:  # a spec forked, and its copy has returned too
            os._exit(0)
        self._connection.sendall(json.dumps(event, default=vars).encode() + b"\n")
