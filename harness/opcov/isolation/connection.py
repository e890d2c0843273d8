"""A process's hold on the fork server that it shares with the rest of its run."""

import contextlib
import errno
import hashlib
import json
import os
import re
import secrets
import select
import socket
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

from opcov import __version__
from opcov.backends.base import Backend
from opcov.backends.chips import Slot
from opcov.core.errors import CannotRun
from opcov.isolation import linux

# Runs that agree on this variable, and on their flags, share a server for as long as one lives.
SHARE_VARIABLE = "OPCOV_SERVER"
_IMPORT_SECONDS = 600
_STARTS = 4
OPEN_ATTEMPTS = 3
# A script, since `-m` would put the working folder first on the path, where a torch.py
# could shadow torch.
_BOOT = Path(__file__).with_name("boot.py")


def new_run_id() -> str:
    return secrets.token_hex(8)


def _socket() -> socket.socket:
    return socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)


class StopSignal:
    """Lets a run's xdist workers notice at once that their controller has ended, or wants to.

    They connect and are never accepted; the kernel resets them when the listener closes.
    """

    def __init__(self, run_id: str) -> None:
        self._listener = _socket()
        self._listener.bind(f"\0opcov-run-{run_id}")
        self._listener.listen(4096)

    def send(self) -> None:
        self._listener.close()

    @staticmethod
    def listen(run_id: str) -> socket.socket | None:
        """A socket that becomes readable at the signal. None on a remote host."""
        end = _socket()
        end.setblocking(False)
        if end.connect_ex(f"\0opcov-run-{run_id}") == 0:
            return end
        end.close()
        return None


class ServerConnection:
    """Keeps a backend's fork server alive, and knows which of its chips can be used.

    Whoever finds the address free starts the server, so a dead one is replaced just once.
    """

    def __init__(self, run_id: str, backend: Backend) -> None:
        self.backend = backend
        # Before all else: with no chip, a compiler that is told to use one must never be imported.
        self.chips = backend.find_chips()
        # Failures in a row to open each chip; the key is None on a device without chips.
        self.failed_opens: Counter[int | None] = Counter()
        self.starts, self.start_seconds = 0, 0.0
        self.stop_signal: socket.socket | None = None
        self._backend_path = f"{type(backend).__module__}:{type(backend).__qualname__}"
        shared_as = os.environ.get(SHARE_VARIABLE, run_id)
        identity = (shared_as, backend.python, __version__, self._backend_path, backend.flags())
        self._address = f"\0opcov-server-{hashlib.sha256(repr(identity).encode()).hexdigest()[:32]}"
        self._connection: socket.socket | None = None
        self._versions: dict[str, str] | None = None
        self._started: subprocess.Popen[bytes] | None = None
        self._log = os.memfd_create("server-log")

    def begin(self) -> None:
        """Returns at once. The import goes on while the caller does something else."""
        while self._connection is None:
            self._connection = self._dial() or self._start()
        with contextlib.suppress(OSError):
            self._connection.send(b'{"do": "hold"}')

    def versions(self) -> dict[str, str]:
        """Waits for the import."""
        for _ in range(_STARTS):
            if self._versions is not None:
                break
            if self._connection is None:
                self.begin()
            assert self._connection is not None
            if not self.wait_for([self._connection.fileno()], _IMPORT_SECONDS):
                late = f"importing the {self.backend.name} backend took over {_IMPORT_SECONDS} s"
                raise CannotRun(f"{late}. {self.backend.explain_slow_import()}")
            greeting = receive(self._connection)
            if "error" in greeting:
                raise CannotRun(greeting["error"])
            self._versions = greeting.get("versions")
            if self._versions is None:
                self._drop()
        if self._versions is None:
            log = os.pread(self._log, 1500, max(0, os.fstat(self._log).st_size - 1500))
            died = f"the process that imports the {self.backend.name} backend died"
            raise CannotRun(f"{died}. It wrote:\n{log.decode(errors='replace') or 'nothing'}")
        return self._versions

    def connect(self) -> socket.socket:
        """A new connection to a server that is ready to fork."""
        while True:
            self.versions()
            assert self._connection is not None
            # The server says nothing after its greeting, so a readable connection is a dead one.
            if not self.wait_for([self._connection.fileno()], 0) and (control := self._dial()):
                return control
            self._drop()

    def take_starts(self) -> tuple[int, float]:
        """How many workers have opened the device since the last call, and in what time."""
        taken = self.starts, self.start_seconds
        self.starts, self.start_seconds = 0, 0.0
        return taken

    def claim_chip(self) -> Slot | None:
        """Waits for a free chip, on a device that has chips. Those that failed least come first."""
        slot = None
        if self.chips:
            usable = [index for index in self.chips.indices if index not in self.stuck()]
            usable.sort(key=self.failed_opens.__getitem__)
            slot = self.chips.claim(usable, lambda seconds: self.wait_for([], seconds))
        # A chip can stay busy for a while after its last user has gone.
        failures = self.failed_opens[slot.index if slot else None]
        self.wait_for([], failures * self.backend.device.retry_seconds)
        return slot

    def stuck(self) -> set[int | None]:
        """The chips that have failed to open too often to be tried again."""
        return {chip for chip, count in self.failed_opens.items() if count >= OPEN_ATTEMPTS}

    def wait_for(self, fds: list[int], seconds: float) -> set[int]:
        """The readable ones. Ends the run instead if the controller has gone."""
        poll = select.poll()
        for fd in [*fds, *([self.stop_signal.fileno()] if self.stop_signal else [])]:
            poll.register(fd, select.POLLIN)
        ready = {fd for fd, _ in poll.poll(max(seconds, 0) * 1000)}
        if self.stop_signal and self.stop_signal.fileno() in ready:
            raise KeyboardInterrupt
        return ready

    def close(self) -> None:
        connection, server = self._connection, self._started
        if server and connection and self._versions is None and not _readable(connection):
            server.kill()  # still importing
        self._drop()
        if server:
            with contextlib.suppress(subprocess.TimeoutExpired):  # others still hold it
                server.wait(0.5)
        os.close(self._log)

    def _drop(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._versions = None

    def _dial(self) -> socket.socket | None:
        connection = _socket()
        if connection.connect_ex(self._address) != 0:
            connection.close()
            return None
        if not linux.same_user(connection):
            connection.close()
            raise CannotRun(f"another user holds the fork server's address; unset {SHARE_VARIABLE}")
        return connection

    def _start(self) -> socket.socket | None:
        with _socket() as listener:
            try:
                listener.bind(self._address)
            except OSError as error:
                if error.errno != errno.EADDRINUSE:
                    raise CannotRun(f"cannot start the fork server: {error.strerror}") from None
                time.sleep(0.01)  # another process is starting it
                return None
            listener.listen(1024)
            connection = self._dial()
            python = self.backend.python
            places = {
                "path": list(filter(None, sys.path)) if python == sys.executable else None,
                "lent": dict(map(_origin, ("opcov", self._backend_path))),
            }
            arguments = json.dumps(places), self._backend_path, listener.fileno(), os.getpid()
            self._started = subprocess.Popen(
                [python, str(_BOOT), *map(str, arguments)],
                env=self.backend.environment(),
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=self._log,
                pass_fds=[listener.fileno()],
                start_new_session=True,
            )
        return connection


def _origin(path: str) -> tuple[str, str]:
    """The top-level package of "module:name", and the folder that it was imported from."""
    module = sys.modules[re.split("[.:]", path)[0]]
    place = next(iter(getattr(module, "__path__", ())), None) or module.__file__ or ""
    return module.__name__, str(Path(place).absolute().parent)


def _readable(connection: socket.socket) -> bool:
    poll = select.poll()
    poll.register(connection, select.POLLIN)
    return bool(poll.poll(0))


def receive(connection: socket.socket) -> dict[str, Any]:
    """The server's next message; empty once it has died."""
    try:
        return dict(json.loads(connection.recv(65_536) or b"{}"))
    except OSError:
        return {}
