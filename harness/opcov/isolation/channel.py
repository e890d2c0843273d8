"""How a child talks to its parent.

Answers go over a socket. Where the child is goes on a board of shared memory: writing there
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

from opcov.core.facts import HIGH, Stage

_POSITION = struct.Struct("dii16s")
BOARD_BYTES = _POSITION.size


@dataclass(frozen=True)
class Position:
    started: float  # when the run under way began; the time limit counts from here
    point: int
    pad: int
    stage: Stage | None


class Board:
    def __init__(self, fd: int) -> None:
        self._memory = mmap.mmap(fd, BOARD_BYTES)
        self._run = (0.0, 0, HIGH)

    def start_run(self, point: int, pad: int, stage: Stage | None) -> None:
        self._run = (time.monotonic(), point, pad)
        self.enter(stage)

    def enter(self, stage: Stage | None) -> None:
        self._memory[:] = _POSITION.pack(*self._run, (stage or "").encode())

    def read(self) -> Position:
        started, point, pad, stage = _POSITION.unpack(self._memory)
        name = stage.rstrip(b"\0").decode(errors="replace")
        return Position(started, point, pad, cast(Stage, name) or None)

    def close(self) -> None:
        self._memory.close()


class Channel:
    """The child's end. A task gets one, and is free to emit any JSON object."""

    def __init__(self, connection: socket.socket, board: Board) -> None:
        self.board = board
        self._connection = connection
        self._pid = os.getpid()

    def emit(self, event: dict[str, Any]) -> None:
        if os.getpid() != self._pid:  # a spec forked, and its copy has returned too
            os._exit(0)
        self._connection.sendall(json.dumps(event).encode() + b"\n")
