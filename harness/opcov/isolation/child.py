"""A worker's life: set limits, open the device, then run tasks until it is killed."""

import faulthandler
import os
import pickle
import pkgutil
import resource
import signal
import socket
import sys
import traceback
import warnings
from typing import Any, NoReturn

from opcov.backends.base import Backend
from opcov.core.errors import CannotRun
from opcov.isolation import linux
from opcov.isolation.channel import Channel, SharedPosition

# A compiler starts a few thread pools on first use, a thread per core, and stacks count as data.
_STACK_BYTES_PER_CORE = 4 * 8 * 2**20


def main(server: int, backend: type[Backend], request: dict[str, Any], fds: list[int]) -> NoReturn:
    status = 1
    try:
        connection_fd, log_fd, position_fd = fds[:3]  # a fourth is the lock on a chip
        os.setsid()
        linux.on_parent_death(signal.SIGKILL)
        if os.getppid() == server:
            os.dup2(log_fd, 1)
            os.dup2(log_fd, 2)
            os.close(log_fd)
            _serve(backend, socket.socket(fileno=connection_fd), position_fd, request)
        status = 0
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
        print(f"SystemExit: {stop.code}", file=sys.stderr)
    except BaseException:
        traceback.print_exc()
    finally:
        # Never return into the server's loop, nor run its exit hooks.
        os._exit(status & 0xFF)


def _serve(
    backend: type[Backend], connection: socket.socket, position_fd: int, request: dict[str, Any]
) -> None:
    faulthandler.enable(2)
    warnings.simplefilter("ignore")
    linux.be_killed_first()  # a worker is the cheapest thing to lose
    os.environ.update(request["environment"])
    channel = Channel(connection, SharedPosition(position_fd))
    try:
        runtime = backend.open(**request["options"])
    except CannotRun as error:
        channel.emit({"done": {"error": str(error)}})
        return
    _cap_memory(request["memory"])
    channel.emit({"done": {}})
    with connection.makefile("rb") as requests:
        while requests.peek(1):
            task, payload = pickle.load(requests)
            channel.emit({"done": pkgutil.resolve_name(task)(payload, runtime, channel)})


def _cap_memory(allowance: int) -> None:
    """RLIMIT_AS would count the 5 GB of libraries that the import maps."""
    at_rest = linux.data_bytes()
    limit = at_rest + allowance + _STACK_BYTES_PER_CORE * (os.cpu_count() or 1)
    _, hard = resource.getrlimit(resource.RLIMIT_DATA)
    if hard != resource.RLIM_INFINITY:
        limit = min(limit, hard)
    resource.setrlimit(resource.RLIMIT_DATA, (limit, hard))
