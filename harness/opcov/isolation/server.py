"""The fork server: imports a compiler once, never opens the device, and forks workers on request.

Each connection carries one request. A hold keeps the server alive; a fork request owns one
child, which is killed when the connection closes. With no connection left the server exits, so
nothing outlives the run however that ends.
"""

import contextlib
import gc
import json
import os
import pkgutil
import platform
import resource
import selectors
import signal
import socket
from typing import Any, NoReturn

from opcov.backends.base import Backend
from opcov.core.errors import CannotRun
from opcov.isolation import child, linux


def main(backend_path: str, listener_fd: int, starter: int) -> NoReturn:
    linux.on_parent_death(signal.SIGKILL)  # the import cannot watch connections
    if os.getppid() != starter:
        os._exit(0)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    backend: type[Backend] = pkgutil.resolve_name(backend_path)
    try:
        versions = _load(backend, whole=False) | {"python": platform.python_version()}
        greeting: dict[str, Any] = {"versions": versions}
    except CannotRun as error:
        greeting = {"error": str(error)}
    linux.on_parent_death(0)  # others may share this server, and outlive its starter
    linux.adopt_orphans()
    _Server(backend, socket.socket(fileno=listener_fd), greeting).serve()
    backend.unload()
    os._exit(0)


def _load(backend: type[Backend], *, whole: bool) -> dict[str, str]:
    # Collecting during the import adds a sixth to its time; collecting afterwards would copy
    # every page of it into every child.
    gc.disable()
    try:
        return backend.load(whole=whole)
    finally:
        gc.freeze()
        gc.enable()


class _Server:
    def __init__(
        self, backend: type[Backend], listener: socket.socket, greeting: dict[str, Any]
    ) -> None:
        self.backend, self.listener, self.greeting = backend, listener, greeting
        self.whole = False  # the backend's import is complete
        self.connections: set[socket.socket] = set()
        self.children: dict[int, socket.socket] = {}
        self.selector = selectors.PollSelector()
        self.woken, self.waker = socket.socketpair()
        self.waker.setblocking(False)
        signal.set_wakeup_fd(self.waker.fileno(), warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        self.selector.register(listener, selectors.EVENT_READ)
        self.selector.register(self.woken, selectors.EVENT_READ)

    def serve(self) -> None:
        # The starter connected before this process began, so the first select finds it.
        while ready := self.selector.select(None if self.connections else 0):
            for key, _ in ready:
                if key.fileobj is self.listener:
                    self._accept()
                elif key.fileobj is self.woken:
                    self.woken.recv(4096)
                    self._reap()
                elif isinstance(key.fileobj, socket.socket):
                    self._handle(key.fileobj)
        self.listener.close()
        self.children.clear()
        while self._kill_strays():
            os.wait()

    def _accept(self) -> None:
        connection, _ = self.listener.accept()
        if not linux.same_user(connection):
            connection.close()
            return
        self.connections.add(connection)
        self.selector.register(connection, selectors.EVENT_READ)

    def _handle(self, connection: socket.socket) -> None:
        try:
            message, fds, _, _ = socket.recv_fds(connection, 65_536, 8)
        except OSError:
            message, fds = b"", []
        request = json.loads(message) if message else {"do": "close"}
        if request["do"] == "hold":
            _send(connection, self.greeting)
        elif request["do"] == "fork":
            self._fork(connection, request, fds)
        else:
            for pid in [pid for pid, owner in self.children.items() if owner is connection]:
                kill_group(pid)
        if request["do"] == "close":
            self.selector.unregister(connection)
            self.connections.remove(connection)
            connection.close()

    def _fork(self, connection: socket.socket, request: dict[str, Any], fds: list[int]) -> None:
        server = os.getpid()
        try:
            if not (self.whole or request["self_contained"]):
                _load(self.backend, whole=True)
                self.whole = True
            pid = os.fork()
        except CannotRun as error:
            _send(connection, {"error": str(error)})
        except OSError as error:
            _send(connection, {"error": f"cannot fork a worker: {error.strerror}"})
        else:
            if pid == 0:
                signal.set_wakeup_fd(-1)
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                for inherited in (self.listener, self.woken, self.waker, *self.connections):
                    inherited.close()
                child.main(server, self.backend, request, fds)
            self.children[pid] = connection
            _send(connection, {"pid": pid})
        for fd in fds:
            os.close(fd)

    def _reap(self) -> None:
        with contextlib.suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                pid, status = ended
                if pid in self.children:
                    _send(self.children.pop(pid), {"exit": os.waitstatus_to_exitcode(status)})
        self._kill_strays()

    def _kill_strays(self) -> bool:
        """What a worker started, even in a session of its own, is adopted when it ends."""
        strays = [pid for pid in linux.children() if pid not in self.children]
        for pid in strays:
            kill_group(pid)
        return bool(strays)


def kill_group(pid: int) -> None:
    for kill in (os.killpg, os.kill):  # it may not lead a group, or not yet
        with contextlib.suppress(ProcessLookupError, PermissionError):
            kill(pid, signal.SIGKILL)


def _send(connection: socket.socket, message: dict[str, Any]) -> None:
    with contextlib.suppress(OSError):  # the client has gone; its close is on the way
        connection.send(json.dumps(message).encode())
