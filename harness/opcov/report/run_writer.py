"""Gathers a run's results as they come, and writes its baselines and outputs."""

import json
import signal
import tempfile
import threading
import time
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from opcov.core.errors import BadInput, OpcovError
from opcov.core.facts import Finding
from opcov.core.files import writing_to
from opcov.report import terminal
from opcov.report.outputs import write_outputs
from opcov.results.expectations import is_installed, update_baseline
from opcov.results.records import CaseResult, Results, SizeResult, Target
from opcov.spec.bulk import no_collection
from opcov.spec.files import BASELINE_FOLDER, display

# So that even SIGKILL keeps most of a long run.
_CHECKPOINT_SECONDS = 120


@dataclass
class RunWriter:
    """One run's results. After `finish`, `summary` and `errors` say what became of them."""

    out: Path
    update_expected: bool
    shard: str | None
    devices: Iterable[str]  # those with no result are shown as not run
    targets: dict[str, Target] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    summary: list[str] = field(default_factory=list)
    errors: list[OpcovError] = field(default_factory=list)
    # Compressed, under the baseline that they go in.
    _records: dict[Path | None, list[bytes]] = field(default_factory=lambda: defaultdict(list))
    _saved: float = field(default_factory=time.monotonic)

    def add(self, case_json: str, baseline: Path | None) -> None:
        self._records[baseline].append(zlib.compress(case_json.encode()))

    def checkpoint(self) -> bool:
        """Saves what there is so far, if that is due. Returns whether it was."""
        if time.monotonic() <= self._saved + _CHECKPOINT_SECONDS:
            return False
        # The end of the run will try again, and report a failure.
        with no_collection(), suppress(OSError, OpcovError):
            write_outputs(self._results(self._cases(), complete=False), self.out)
        self._saved = time.monotonic()
        return True

    def finish(self, *, all_ran: bool) -> None:
        """Writes all that can be written, whatever else cannot."""
        if not self._records:
            return
        with _uninterrupted(), no_collection():
            cases = self._cases()
            results = self._results(cases, complete=all_ran and not self.errors)
            self.summary += terminal.summary(results)
            for baseline, its_cases in cases.items():
                for file in self._baseline_files(baseline) if baseline else ():
                    self._record(file, its_cases)
            self._write(results)

    def _cases(self) -> dict[Path | None, list[CaseResult]]:
        shared: dict[str, SizeResult] = {}

        def parse(record: bytes) -> CaseResult:
            return CaseResult.model_validate(json.loads(zlib.decompress(record)), context=shared)

        return {baseline: list(map(parse, kept)) for baseline, kept in self._records.items()}

    def _results(self, cases: dict[Path | None, list[CaseResult]], *, complete: bool) -> Results:
        ran_on = {target.device for target in self.targets.values()}
        return Results(
            complete=complete,
            shard=self.shard,
            targets=dict(sorted(self.targets.items())),
            not_run=[device for device in self.devices if device not in ran_on],
            findings=self.findings,
            cases=sorted((case for group in cases.values() for case in group), key=lambda c: c.id),
        )

    def _baseline_files(self, baseline: Path) -> list[Path]:
        if self.update_expected:
            return [baseline]
        # A device's first run. The copy is for specs whose own folder is not kept.
        copy = self.out / BASELINE_FOLDER / baseline.name
        return [copy] if is_installed(baseline) else list(dict.fromkeys([baseline, copy]))

    def _record(self, file: Path, cases: list[CaseResult]) -> None:
        try:
            with writing_to(display(file)):
                changed = update_baseline(file, cases)
        except OpcovError as error:
            self.errors.append(error)
        else:
            counts = f"{changed} of {len(cases)} cases changed"
            self.summary.append(f"recorded in {display(file)}: {counts}")

    def _write(self, results: Results) -> None:
        try:
            if any(isinstance(error, BadInput) for error in self.errors):
                raise BadInput(f"nothing was written to {display(self.out)}")
            with writing_to(display(self.out)):
                written = write_outputs(results, self.out)
        except OpcovError as error:
            self.errors.append(type(error)(f"{error}. {_rescue(results)}"))
        else:
            self.summary.append(f"wrote {', '.join(map(display, written))}")


def _rescue(results: Results) -> str:
    """Saves the results in a temporary folder, and says where."""
    try:
        folder = Path(tempfile.mkdtemp(prefix="opcov-results-"))
        write_outputs(results, folder)
    except OSError:
        return "Earlier results there are untouched; this run's could not be saved."
    return f"Earlier results there are untouched; this run's are in {folder}."


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ignores a second Ctrl-C, which would lose the results that the first is saving."""
    signals = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    in_main = threading.current_thread() is threading.main_thread()
    previous = {number: signal.signal(number, signal.SIG_IGN) for number in signals if in_main}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
