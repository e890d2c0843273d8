"""Hands the controller's reports to a RunWriter, and sets the exit status."""

import sys
from collections.abc import Generator, Iterable
from typing import Any

import pytest

from opcov.core.errors import BadInput, CannotRun, Exit, OpcovError
from opcov.core.facts import Finding
from opcov.engine.settings import Settings
from opcov.isolation import linux
from opcov.pytest_plugin.collector import Collector
from opcov.pytest_plugin.payload import Payload
from opcov.pytest_plugin.scheduling import CASE_ID
from opcov.report import html
from opcov.report.outputs import check_outputs
from opcov.report.run_writer import RunWriter
from opcov.report.terminal import printable
from opcov.results.records import Target


class ResultsRecorder:
    """The hooks of the one process that sees every report."""

    def __init__(self, config: pytest.Config, settings: Settings, collector: Collector) -> None:
        self.config, self.from_cli, self.collector = config, settings.from_cli, collector
        shard = str(settings.shard) if settings.shard else None
        self.writer = RunWriter(
            settings.out, settings.update_expected, shard, settings.known_devices
        )
        self.finished: set[str] = set()

    @pytest.hookimpl(trylast=True)
    def pytest_sessionstart(self) -> None:
        if not self.config.option.collectonly:
            html.compile_templates()  # while torch_xla is being imported

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._check_outputs(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: list[str]) -> None:
        self._check_outputs(ids)

    def _check_outputs(self, ids: Iterable[str]) -> None:
        """Ends the session before its first case, if the results could not be saved."""
        if not self.config.option.collectonly and any(map(CASE_ID.search, ids)):
            try:
                check_outputs(self.writer.out)
            except OpcovError as error:
                self.writer.errors.append(error)
                pytest.exit("opcov cannot go on", error.exit_code)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        ended = report.when == "call" or (report.when == "setup" and not report.passed)
        # xdist runs a case again if its worker dies, even just after it has reported.
        again = report.nodeid in self.finished
        if ended and not getattr(report, "opcov_lost", False):
            self.finished.add(report.nodeid)
        if (text := vars(report).pop("opcov", None)) is not None and not again:
            self._add(Payload.from_text(text))

    def _add(self, payload: Payload) -> None:
        writer = self.writer
        if payload.target:
            writer.targets.setdefault(payload.target_name, Target(**payload.target))
        target = writer.targets[payload.target_name]
        target.starts += payload.starts
        target.start_seconds = round(target.start_seconds + payload.start_seconds, 3)
        writer.findings += [Finding(**finding) for finding in payload.findings]
        writer.summary = list(dict.fromkeys([*writer.summary, *payload.notices]))
        baseline = self.config.rootpath / payload.baseline if payload.baseline else None
        writer.add(payload.result, baseline)
        if writer.checkpoint():
            linux.return_heap()

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        error = getattr(node, "workeroutput", {}).get("opcov_error")
        if error and not self.writer.errors:
            status, message = error
            self.writer.errors.append(
                (BadInput if status == Exit.BAD_INPUT else CannotRun)(message)
            )

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None]:
        errors, status = self.writer.errors, session.exitstatus
        errors += filter(None, [self.collector.error])
        if self.from_cli and status == pytest.ExitCode.NO_TESTS_COLLECTED and not errors:
            errors.append(BadInput("the selection matches no case"))
        all_ran = len(self.finished) >= session.testscollected > 0
        self.writer.finish(all_ran=all_ran)
        if errors:
            session.exitstatus = errors[0].exit_code
        elif self.from_cli and status == pytest.ExitCode.INTERRUPTED:
            session.exitstatus = Exit.INTERRUPTED
        elif self.config.option.opcov_exit_zero and all_ran and status == Exit.DIFFERS:
            session.exitstatus = Exit.AS_EXPECTED
        yield
        for error in errors:
            print(printable(str(error)), file=sys.stderr)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self.writer.summary and not terminalreporter.no_summary:
            terminalreporter.write_sep("=", "opcov")
            for line in self.writer.summary:
                terminalreporter.write_line(printable(line))
