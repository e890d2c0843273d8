"""The process controls that the standard library lacks."""

import ctypes
import os
import socket
import struct
from contextlib import suppress
from pathlib import Path

_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36


def _prctl(option: int, value: int) -> None:
    if ctypes.CDLL(None, use_errno=True).prctl(option, ctypes.c_ulong(value), 0, 0, 0):
        raise OSError(ctypes.get_errno(), "prctl failed")


def on_parent_death(signal_number: int) -> None:
    """0 turns it off."""
    _prctl(_PR_SET_PDEATHSIG, signal_number)


def adopt_orphans() -> None:
    _prctl(_PR_SET_CHILD_SUBREAPER, 1)


def be_killed_first() -> None:
    """Makes this the process that the kernel ends if the machine runs out of memory."""
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def data_bytes() -> int:
    """This process's size, as RLIMIT_DATA counts it."""
    return int(Path("/proc/self/statm").read_text().split()[5]) * os.sysconf("SC_PAGE_SIZE")


def children() -> list[int]:
    """The ids of this process's children, the adopted ones included."""
    found = []
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError), open(f"/proc/{pid}/stat", "rb", buffering=0) as stat:
            fields = stat.read().rpartition(b")")[2].split()
            found += [int(pid)] if fields[1:2] == [b"%d" % os.getpid()] else []
    return found


def slowdown(pid: int) -> float:
    """How many times longer a busy process has taken for want of a core. 1 if it sleeps."""
    running = waiting = 0
    busy = False
    threads = list(Path(f"/proc/{pid}/task").glob("*"))
    for thread in threads:
        with suppress(OSError, ValueError):
            ran, waited, _ = map(int, (thread / "schedstat").read_text().split())
            running, waiting = running + ran, waiting + waited
            busy |= (thread / "stat").read_bytes().rpartition(b")")[2].split()[:1] == [b"R"]
            for child in (thread / "children").read_text().split():  # a C++ compiler, say
                threads += Path(f"/proc/{child}/task").glob("*")
    return 1 + waiting / running if busy and running else 1.0


def return_heap() -> None:
    """glibc keeps what was freed below a live block until it is asked."""
    ctypes.CDLL(None).malloc_trim(0)


def same_user(connection: socket.socket) -> bool:
    """Abstract sockets have no file permissions, so each end checks the other."""
    credentials = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
    _pid, uid, _gid = struct.unpack("iII", credentials)
    return bool(uid == os.geteuid())
