"""`opcov scan` from Python.

with scan("report") as found:
    model(batch)
print(found.report.headline)
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from opcov.core.errors import CannotRun
from opcov.results import store
from opcov.results.records import Results
from opcov.results.scan import Scan
from opcov.scan.calls import places
from opcov.scan.calls.child import ending_of
from opcov.scan.calls.trace import Journal


@dataclass
class Found:
    """Filled in when the block ends."""

    out: Path
    results: Results | None = None

    @property
    def report(self) -> Scan:
        if self.results is None or self.results.scan is None:
            raise RuntimeError("the report exists once the `with` block has ended")
        return self.results.scan


@contextmanager
def scan(
    out: str | os.PathLike[str] = "report",
    *,
    device: str = "cpu",
    env: Mapping[str, str] | None = None,
    workers: int | None = None,
) -> Iterator[Found]:
    """Traces the block, then tests its calls on XLA, prints the findings and writes them to `out`.

    An exception in the block passes on, after a report of what ran. XLA runs in other processes.
    """
    from opcov.scan.calls.reach import tracing

    found, start = Found(Path(out).absolute()), places.here()
    options = [f"--out={found.out}", f"--device={device}"]
    options += [f"--env={name}={value}" for name, value in (env or {}).items()]
    options += [] if workers is None else [f"-n{workers}"]
    label = f"{places.shown(start.file, os.getcwd())}:{start.line}"
    with tempfile.TemporaryDirectory(prefix="opcov-") as folder:
        journal = Journal(file := Path(folder, "trace"))
        failure = None
        try:
            with tracing(journal):
                yield found
        except BaseException as error:
            failure = error
            raise
        finally:
            journal.close(ending_of(failure))
            found.results = _check([*options, f"--traced={file}", "--", label], found.out)
    if found.results is None:
        raise CannotRun("the scan wrote no report; the reason was printed above")


def _check(arguments: list[str], out: Path) -> Results | None:
    file = out / "results.json"
    before = _identity(file)
    sys.stdout.flush()
    command = [sys.executable, "-m", "opcov", "scan", *arguments]
    pipe = subprocess.PIPE  # a notebook shows sys.stdout, and not what a child writes
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=pipe, text=True) as checker:
        for line in checker.stdout or ():
            print(line, end="")
    return store.read(file) if _identity(file) != before else None


def _identity(file: Path) -> tuple[int, int] | None:
    """Tells this scan's results from those that an earlier one left."""
    return (file.stat().st_ino, file.stat().st_mtime_ns) if file.is_file() else None
