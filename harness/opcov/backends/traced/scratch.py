"""Inductor's own folders, which last for one run.

Inductor trusts any file that it finds there, and a worker can be killed while it writes one. So
each process has a folder of its own, and only the `Store` outlives the run.
"""

import contextlib
import fcntl
import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

_PREFIX = "opcov-inductor-"


@cache
def root() -> Path:
    """The run's folder. The fork server makes it, and holds its lock for as long as it lives."""
    for old in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*/lock"):
        with contextlib.suppress(OSError), old.open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(old.parent)  # of a server that was killed
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX))
    fcntl.flock(os.open(folder / "draft", os.O_CREAT, 0o600), fcntl.LOCK_EX)
    (folder / "draft").rename(folder / "lock")
    return folder


def claim() -> Path:
    """Gives Inductor a new folder for this process, and removes those of processes that ended."""
    for old in root().glob("[0-9]*"):
        if int(old.name) == os.getpid() or not Path("/proc", old.name).exists():
            shutil.rmtree(old, ignore_errors=True)
    folder = root() / str(os.getpid())
    os.environ["TORCHINDUCTOR_CACHE_DIR"] = str(folder)
    os.environ["TRITON_CACHE_DIR"] = str(folder / "triton")  # or Inductor sets it within a case
    return folder


def remove() -> None:
    if root.cache_info().currsize:
        shutil.rmtree(root(), ignore_errors=True)
