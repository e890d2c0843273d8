"""Checks the calls of a `with` block, for code that cannot be scanned as a script."""

import os
import tempfile
import traceback
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from opcov.results.records import Results
    from opcov.results.scan import Scan
    from opcov.scan.calls.check import CheckedCalls
    from opcov.scan.calls.journal import Recorded

_CALLS_ONLY = (
    "Only the calls in this block that meet a size from data were checked, one by one. "
    "To learn whether the whole program runs on XLA, use `opcov scan SCRIPT`."
)


@dataclass
class Found:
    """What a scanned block showed. It is filled in when the block ends."""

    out: Path
    results: "Results | None" = None

    @property
    def report(self) -> "Scan":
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
    """Records the block's calls, tests each on XLA, prints the findings and writes them to `out`.

        with scan("report") as found:
            model(batch)
        print(found.report.headline)

    An exception in the block passes on, after a report of what ran. XLA runs in other processes.
    """
    # Here, since the process of a scanned script imports this package before it may import torch.
    from opcov.backends import registry
    from opcov.engine.settings import Settings
    from opcov.scan.calls import kept, places
    from opcov.scan.calls.check import check_calls
    from opcov.scan.calls.journal import Journal
    from opcov.scan.calls.recording import recording

    found, start = Found(Path(out).absolute()), places.here()
    label = f"{places.shown(start.file, os.getcwd())}:{start.line}"
    settings = Settings(
        backend=registry.select_one(device, [f"{k}={v}" for k, v in (env or {}).items()])
    )
    kept.check_folder(found.out, settings.device.name)
    with closing(settings.connect()) as server, tempfile.TemporaryDirectory() as folder:
        server.begin()  # it imports the compiler while the block runs
        journal, failure = Journal(Path(folder, "journal")), None
        try:
            with recording(journal, list_reads=True):
                yield found
        except BaseException as error:
            failure = error
            raise
        finally:
            checked = check_calls(journal.recorded, settings, workers, _progress)
            found.results = _report(label, journal.recorded, checked, failure, found.out)
    if checked.interrupted:
        raise KeyboardInterrupt
    if checked.error:
        raise checked.error


def _progress(line: str) -> None:
    print(f"opcov: {line}", flush=True)


def _at(failure: BaseException) -> str:
    """The innermost line of the user's own that the exception passed."""
    from opcov.scan.calls import places

    frames = [
        (frame.f_code.co_filename, n) for frame, n in traceback.walk_tb(failure.__traceback__)
    ]
    own = [places.CallPlace(file, line) for file, line in frames if places.owner(file) == "user"]
    return f" at {own[-1].label(os.getcwd())}" if own else ""


def _report(
    label: str,
    recorded: "Recorded",
    checked: "CheckedCalls",
    failure: BaseException | None,
    out: Path,
) -> "Results":
    from opcov.report.scan import incomplete, summary
    from opcov.report.scan_terminal import terminal_lines
    from opcov.results.scan import Scan

    # An exception's type alone, since its message may hold the program's data.
    unfinished = [f"the block raised {type(failure).__name__}{_at(failure)}"] if failure else []
    unfinished += [] if checked.complete else ["not all of its calls were checked"]
    start = f"{incomplete(unfinished)}. " if unfinished else ""
    report = Scan(
        script=label,
        headline=f"{start}{summary(checked.sites, checked.gaps)} {_CALLS_ONLY}",
        complete=not unfinished,
        sites=checked.sites,
        gaps=checked.gaps,
        calls_only=True,
    )
    results, files = checked.write(report, out, finished=report.complete and recorded.used_torch)
    print(*terminal_lines(report, files), sep="\n")
    return results
