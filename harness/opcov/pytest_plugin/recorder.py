"""Gathers results in the controller, writes the outputs, and sets the exit status."""

import json
import signal
import sys
import tempfile
import threading
import time
import zlib
from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import pytest

from opcov.backends.xla.devices import DEVICES
from opcov.core.errors import Exit, OpcovError
from opcov.core.facts import Finding
from opcov.engine.settings import Settings
from opcov.isolation import linux
from opcov.pytest_plugin.collector import Collector
from opcov.pytest_plugin.payload import Payload
from opcov.report import html, terminal
from opcov.report.outputs import write_outputs
from opcov.results.expectations import is_installed, update_baseline
from opcov.results.records import CaseResult, Results, SizeResult, Target
from opcov.spec.bulk import no_collection
from opcov.spec.files import BASELINE_FOLDER, display

# So that even SIGKILL keeps most of a long run.
_CHECKPOINT_SECONDS = 120
_CLI_STATUS = {
    pytest.ExitCode.INTERRUPTED: Exit.INTERRUPTED,
    pytest.ExitCode.NO_TESTS_COLLECTED: Exit.BAD_INPUT,
    pytest.ExitCode.USAGE_ERROR: Exit.BAD_INPUT,
}


class Recorder:
    def __init__(self, config: pytest.Config, settings: Settings, collector: Collector) -> None:
        self.config, self.settings, self.collector = config, settings, collector
        self.targets: dict[str, Target] = {}
        self.findings: list[Finding] = []
        self.notices: dict[str, None] = {}
        # Kept compressed, under the baseline they belong to.
        self.records: dict[str, list[bytes]] = defaultdict(list)
        self.finished: set[str] = set()
        self.error: tuple[int, str] | None = None
        self.summary: list[str] = []
        self.saved = time.monotonic()

    @pytest.hookimpl(trylast=True)
    def pytest_sessionstart(self) -> None:
        if not self.config.option.collectonly:
            html.compile_templates()  # while torch_xla is being imported

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        ended = report.when == "call" or (report.when == "setup" and not report.passed)
        # xdist runs a case again if its worker dies, even just after it has reported.
        again = report.nodeid in self.finished
        if ended and not getattr(report, "opcov_lost", False):
            self.finished.add(report.nodeid)
        if self.settings.from_cli:
            self._release(report)
        if (text := vars(report).pop("opcov", None)) is None or again:
            return
        payload = Payload.from_text(text)
        if payload.target:
            self.targets.setdefault(payload.target_name, Target(**payload.target))
        target = self.targets[payload.target_name]
        target.starts += payload.starts
        target.start_seconds = round(target.start_seconds + payload.start_seconds, 3)
        self.findings += [Finding(**finding) for finding in payload.findings]
        self.notices |= dict.fromkeys(payload.notices)
        self.records[payload.baseline].append(zlib.compress(payload.result.encode()))
        if time.monotonic() > self.saved + _CHECKPOINT_SECONDS:
            self._checkpoint()

    def _release(self, report: pytest.TestReport) -> None:
        """pytest's terminal keeps every report, for a summary that needs only their number."""
        stats = self.config.pluginmanager.getplugin("terminalreporter").stats
        stats.pop("", None)  # those of set-up and teardown, made for JUnit
        for kept in (stats.get("passed"), stats.get("xfailed")):
            if kept and kept[-1] is report:
                kept[-1] = kept[0]

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        self.error = self.error or getattr(node, "workeroutput", {}).get("opcov_error")

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None]:
        if error := self.collector.error:
            self.error = (error.exit_code, str(error))
        all_ran = len(self.finished) >= session.testscollected
        complete = bool(self.records) and not self.error and all_ran
        if self.records:
            with _uninterrupted(), no_collection():
                self._save(complete=complete)
        status = session.exitstatus
        if self.config.option.opcov_exit_zero and complete and status == Exit.DIFFERS:
            status = Exit.AS_EXPECTED
        if self.settings.from_cli and status == pytest.ExitCode.NO_TESTS_COLLECTED:
            self.error = self.error or (Exit.BAD_INPUT, "the selection matches no case")
        if self.error:
            session.exitstatus = self.error[0]
        elif self.settings.from_cli:
            session.exitstatus = _CLI_STATUS.get(pytest.ExitCode(status), status)
        yield
        if self.error:
            print(terminal.printable(self.error[1]), file=sys.stderr)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self.summary and not terminalreporter.no_summary:
            terminalreporter.write_sep("=", "opcov")
            for line in self.summary:
                terminalreporter.write_line(terminal.printable(line))

    def _parsed(self) -> dict[str, list[CaseResult]]:
        shared: dict[str, SizeResult] = {}

        def parse(record: bytes) -> CaseResult:
            return CaseResult.model_validate(json.loads(zlib.decompress(record)), context=shared)

        return {baseline: list(map(parse, kept)) for baseline, kept in self.records.items()}

    def _results(self, parsed: dict[str, list[CaseResult]], *, complete: bool) -> Results:
        cases = sorted((c for group in parsed.values() for c in group), key=lambda c: c.id)
        return Results(
            complete=complete,
            shard=str(self.settings.shard) if self.settings.shard else None,
            targets=dict(sorted(self.targets.items())),
            not_run=[d for d in DEVICES if all(t.device != d for t in self.targets.values())],
            findings=self.findings,
            cases=cases,
        )

    def _checkpoint(self) -> None:
        with no_collection(), suppress(OSError):  # the end of the run will try again, and report it
            write_outputs(self._results(self._parsed(), complete=False), self.settings.out)
        linux.return_heap()
        self.saved = time.monotonic()

    def _save(self, *, complete: bool) -> None:
        parsed = self._parsed()
        results = self._results(parsed, complete=complete)
        self.summary = [*self.notices, *terminal.summary(results)]
        try:
            written = write_outputs(results, self.settings.out)
            self.summary.append(f"wrote {', '.join(map(display, written))}")
        except OSError as error:
            problem = f"cannot write to {display(self.settings.out)}: {error.strerror}"
            self.error = (Exit.CANNOT_RUN, f"{problem}. {_rescue(results)}")
        for baseline, cases in parsed.items():
            for file in self._baseline_files(baseline):
                self._record(file, cases)

    def _baseline_files(self, baseline: str) -> list[Path]:
        if not baseline:
            return []
        file = self.config.rootpath / baseline
        if self.settings.update_expected:
            return [file]
        # A device's first run. The copy is for specs whose own folder is not kept.
        copy = self.settings.out / BASELINE_FOLDER / file.name
        return [copy] if is_installed(file) else list(dict.fromkeys([file, copy]))

    def _record(self, file: Path, cases: list[CaseResult]) -> None:
        try:
            changed = update_baseline(file, cases)
            self.summary.append(
                f"recorded in {display(file)}: {changed} of {len(cases)} cases changed"
            )
        except OSError as error:
            self.error = (Exit.CANNOT_RUN, f"cannot write {display(file)}: {error.strerror}")
        except OpcovError as error:
            self.error = (error.exit_code, str(error))


def _rescue(results: Results) -> str:
    try:
        folder = Path(tempfile.mkdtemp(prefix="opcov-results-"))
        write_outputs(results, folder)
    except OSError:
        return "Earlier results there are untouched; this run's could not be saved."
    return f"Earlier results there are untouched; this run's are in {folder}."


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """A second Ctrl-C would lose the results that the first is saving."""
    signals = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    in_main = threading.current_thread() is threading.main_thread()
    previous = {number: signal.signal(number, signal.SIG_IGN) for number in signals if in_main}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
