"""The parent's handle on one forked child."""

import contextlib
import fcntl
import json
import math
import os
import pickle
import socket
import time
from dataclasses import dataclass
from typing import Any

from opcov.core.errors import CannotRun
from opcov.core.facts import Death
from opcov.core.jobs import HIGH
from opcov.isolation import crashlog, linux
from opcov.isolation.channel import POSITION_BYTES, Position, SharedPosition
from opcov.isolation.connection import OPEN_ATTEMPTS, ServerConnection, receive
from opcov.isolation.server import kill_group

DEFAULT_MEMORY = 4 * 2**30
_LOG_BYTES = 65_536
_FLOOD_BYTES = 2**20
_REAP_SECONDS = 10
_OVERLOADED, _MOST_SLOWDOWN = 2, 10
# libtpu's crash handler has printed its trace by then, and may sit for another minute.
_LAST_WORDS = 2


@dataclass(frozen=True)
class ChildEnded:
    """The child gave no answer, or none that can be trusted."""

    position: Position
    log: str
    signal: str | None = None
    exit_code: int | None = None
    hung_for: float | None = None  # seconds, where it was ended for giving no answer
    server_lost: bool = False
    damaged: bool = False  # what it sent could not be read, or was incomplete

    @property
    def hung(self) -> bool:
        return self.hung_for is not None

    @property
    def death(self) -> Death:
        said = crashlog.fatal_message(self.log)
        heap_damaged = crashlog.tells_of_heap_damage(self.log)
        return Death(self.signal, self.exit_code, said, heap_damaged, crashlog.tail(self.log))

    @property
    def message(self) -> str:
        if self.hung:
            return f"no answer in {self.hung_for:g} s"
        if self.damaged:
            return "the process sent a damaged or incomplete answer"
        if self.server_lost:
            return "the fork server died, and took the process with it"
        how = f"killed by {self.signal}" if self.signal else f"exited with code {self.exit_code}"
        return ": ".join(filter(None, [how, crashlog.fatal_message(self.log)]))


@dataclass(frozen=True)
class Reply:
    events: list[dict[str, Any]]
    outcome: dict[str, Any] | ChildEnded  # what the task returned, if it did
    log: str = ""


class Worker:
    """A child with its device open, which runs one task at a time."""

    @classmethod
    def start(
        cls, server: ServerConnection, memory: int = DEFAULT_MEMORY, *, self_contained: bool = False
    ) -> "Worker":
        """Forks one. Failing to get one is never a verdict.

        `self_contained`: it will run only such specs, and needs no more of the import than they do.
        """
        device = server.backend.device
        while True:
            worker = cls(server, memory, self_contained)
            began = worker._position.read().started
            try:
                outcome = worker._await(device.startup_seconds).outcome
            except BaseException:
                worker.close()
                raise
            server.starts += 1
            server.start_seconds += time.monotonic() - began
            chip = worker._slot.index if worker._slot else None
            if outcome == {}:
                del server.failed_opens[chip]
                return worker
            worker.close()
            if isinstance(outcome, dict):
                raise CannotRun(outcome["error"])
            server.failed_opens[chip] += 1
            if server.stuck().issuperset(server.chips.indices if server.chips else [None]):
                server.failed_opens.clear()
                why = server.backend.explain_failed_start(outcome.log, outcome.message)
                name = device.name.upper()
                raise CannotRun(f"the {name} did not open in {OPEN_ATTEMPTS} attempts: {why}")

    def __init__(self, server: ServerConnection, memory: int, self_contained: bool) -> None:
        self.server = server
        self.pid: int | None = None
        self._control = server.connect()
        # Both ends hold the lock, so it lasts until the child is gone, whoever dies first.
        self._slot = server.claim_chip()
        self._connection, theirs = socket.socketpair()
        self._log_fd, their_log = os.pipe()
        position_fd = os.memfd_create("position")
        os.ftruncate(position_fd, POSITION_BYTES)
        self._position = SharedPosition(position_fd)
        self._position.start_run(0, HIGH, None)
        self._open = {self._connection.fileno(), self._log_fd, self._control.fileno()}
        self._log = self._unread = b""
        self._exit: dict[str, Any] | None = None
        self._closed = self._damaged = False
        self._read_bytes = _LOG_BYTES
        self._dying_since = math.inf
        fds = [theirs.detach(), their_log, position_fd]
        with contextlib.suppress(OSError):  # a dead server shows when the answer is awaited
            request = {
                "do": "fork",
                "memory": memory,
                "self_contained": self_contained,
                "environment": self._slot.environment if self._slot else {},
                "options": server.backend.runtime_options(),
            }
            locks = [self._slot.lock.fileno()] if self._slot else []
            socket.send_fds(self._control, [json.dumps(request).encode()], fds + locks)
        for fd in fds:
            os.close(fd)

    def call(self, task: str, payload: object, timeout: float) -> Reply:
        """Runs `module:function(payload, runtime, channel)` in the child.

        `timeout` counts from the task's last `position.start_run`. A child that gives no answer is
        dead on return.
        """
        self._log, self._dying_since = b"", math.inf
        self._position.start_run(0, HIGH, None)
        self._connection.settimeout(timeout)
        with contextlib.suppress(OSError):
            self._connection.sendall(pickle.dumps((task, payload)))
        return self._await(timeout)

    def _await(self, timeout: float) -> Reply:
        events: list[dict[str, Any]] = []
        limit = timeout
        # Not the end of the pipes: a grandchild may hold those open for ever.
        while self._exit is None:
            deadline = min(self._position.read().started + limit, self._dying_since + _LAST_WORDS)
            left = deadline - time.monotonic()
            self._read(min(left, timeout), events)
            done = bool(events) and "done" in events[-1]
            if self._damaged or (done and self._unread):
                self._damaged = True
                break
            # One thread can finish the task while another sits in the crash handler.
            if done and self._dying_since == math.inf:
                return Reply(events[:-1], events[-1]["done"], self._log.decode(errors="replace"))
            if left <= 0:
                # A busy child on an overloaded machine has not had its time yet.
                slowdown = linux.slowdown(self.pid) if self.pid else 1.0
                if limit > timeout or slowdown < _OVERLOADED:
                    break
                limit = timeout * min(slowdown, _MOST_SLOWDOWN)
        hung = self._exit is None
        position = self._position.read()
        self._kill()
        for _ in range(64):  # what it wrote last; bounded, as a grandchild may still be writing
            if not self._read(0, events):
                break
        ended = self._end(position, timeout if hung else None)
        return Reply([event for event in events if "done" not in event], ended, ended.log)

    def _end(self, position: Position, hung_for: float | None) -> ChildEnded:
        log = self._log.decode(errors="replace")
        if self._damaged:
            return ChildEnded(position, log, damaged=True)
        if hung_for is not None:
            # It may be in its crash handler, which on a TPU can take a minute.
            announced = crashlog.announced_signal(log)
            return ChildEnded(
                position, log, signal=announced, hung_for=None if announced else hung_for
            )
        code = (self._exit or {}).get("exit")
        if code is None:
            return ChildEnded(position, log, signal="SIGKILL", server_lost=True)
        if code >= 0:
            return ChildEnded(position, log, exit_code=code)
        return ChildEnded(position, log, signal=crashlog.signal_name(-code))

    def _read(self, seconds: float, events: list[dict[str, Any]]) -> bool:
        ready = self.server.wait_for(list(self._open), seconds)
        for fd in ready:
            if fd == self._control.fileno():
                self._hear_server()
                continue
            try:
                data = os.read(fd, self._read_bytes)
            except OSError:
                data = b""
            if not data:
                self._open.discard(fd)
            elif fd == self._log_fd:
                self._keep_log(data)
            else:
                *lines, self._unread = (self._unread + data).split(b"\n")
                for line in lines:
                    self._keep_event(line, events)
        return bool(ready)

    def _keep_event(self, line: bytes, events: list[dict[str, Any]]) -> None:
        """Nothing that follows a damaged message is kept: the process is not to be trusted."""
        try:
            event = json.loads(line)
        except (ValueError, RecursionError):
            event = None
        if not isinstance(event, dict) or (events and "done" in events[-1]):
            self._damaged = True
        elif not self._damaged:
            events.append(event)

    def _keep_log(self, data: bytes) -> None:
        self._log = (self._log + data[-_LOG_BYTES:])[-_LOG_BYTES:]
        if b"*" in data and crashlog.announced_signal(self._log.decode(errors="replace")):
            self._dying_since = min(self._dying_since, time.monotonic())
        # A flood would spend its time limit waiting for us. Large pipes are rationed per user,
        # so only a flood gets one.
        if len(data) == self._read_bytes < _FLOOD_BYTES:
            self._read_bytes = _FLOOD_BYTES
            with contextlib.suppress(OSError):
                fcntl.fcntl(self._log_fd, fcntl.F_SETPIPE_SZ, _FLOOD_BYTES)

    def _hear_server(self) -> None:
        message = receive(self._control)
        if "error" in message:
            raise CannotRun(message["error"])
        if "pid" in message:
            self.pid = message["pid"]
            return
        if not message and self.pid:  # nobody else is left to end what the child started
            kill_group(self.pid)
        self._exit = message
        self._open.discard(self._control.fileno())

    def _kill(self) -> None:
        """Returns once the child is gone, and with it its hold on the device."""
        if self._exit is not None:
            return
        with contextlib.suppress(OSError):
            self._control.send(b'{"do": "kill"}')
        self._control.settimeout(_REAP_SECONDS if self.pid else 0.1)
        while self._exit is None:
            self._hear_server()

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        with contextlib.suppress(CannotRun):
            self._kill()
        self._control.close()
        self._connection.close()
        self._position.close()
        os.close(self._log_fd)
        if self._slot:
            self._slot.lock.close()

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
