"""Judges one case after another on one target, and holds each to its expectation."""

import os
import platform
from dataclasses import dataclass, replace
from datetime import datetime, timezone

from opcov import __version__
from opcov.backends.repro import Repro
from opcov.core.facts import Evidence, Finding, Observation
from opcov.core.jobs import Job
from opcov.core.verdicts import NO_FAULT
from opcov.engine.dispatches import DispatchRecorder
from opcov.engine.pool import Pool
from opcov.engine.runner import CaseRunner, Prior
from opcov.engine.settings import Settings
from opcov.engine.summarise import summarise
from opcov.isolation.connection import StopSignal
from opcov.program.render import job_for
from opcov.results.expectations import Expectation, Expectations
from opcov.results.reach import reached_by
from opcov.results.records import CaseResult, Target
from opcov.spec.cases import Case


@dataclass(frozen=True)
class JudgedCase:
    """A case with its result, and what a repro or an explanation of it needs."""

    case: Case
    job: Job
    result: CaseResult
    seen: Observation  # the one that shows the verdict
    expectation: Expectation
    findings: list[Finding]
    goes_in_baseline: bool


class Executor:
    """The engine's entry. It holds a fork server and a warm worker until it is closed."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.backend = settings, settings.backend
        self.server = settings.connect()
        self.server.stop_signal = StopSignal.listen(settings.run_id)
        self.pool = Pool(self.server, settings.memory)
        self.runner = CaseRunner(self.pool, settings.isolation, thorough=settings.update_expected)
        self._previous: CaseResult | None = None
        self.cases_run = 0
        self.dispatches = None
        # Coverage needs a process of its own, and a chip has none to spare.
        if settings.coverage and "dispatched" in self.backend.tasks and not self.server.chips:
            self.dispatches = DispatchRecorder(self.server, settings.memory)
        try:
            self.target = self._describe_target()
        except BaseException:
            self.close()
            raise
        self.expectations = Expectations(self.target)

    def _describe_target(self) -> Target:
        return Target(
            backend=self.backend.name,
            device=self.backend.device.name,
            chip=self.server.chips.generation if self.server.chips else None,
            opcov=__version__,
            hardware=f"{platform.machine()}, {os.cpu_count()} cores",
            flags=self.backend.flags(),
            modes=list(self.backend.modes),
            isolation=self.settings.isolation,
            time=datetime.now(timezone.utc).isoformat(timespec="seconds"),
            run=os.environ.get("OPCOV_RUN") or None,
            op_lists=self.dispatches.op_lists() if self.dispatches else {},
            **self.server.versions() | self.backend.target_fields(),
        )

    def job_for(self, case: Case) -> Job:
        job = job_for(case, self.backend.device.tolerances, traced=self.backend.traces)
        return replace(job, ran_on=self.expectations.ran_only_on(case))

    def run(self, case: Case) -> JudgedCase:
        stuck_before = self.server.stuck()
        expectation, job = self.expectations.of(case), self.job_for(case)
        evidence = self._lacking_dtype(case, job) or self.runner.run(
            job, self._prior(case, expectation)
        )
        result, seen = summarise(case, job, evidence, self.target.name, expectation.allowed)
        result.reaches = reached_by(case, traced=self.backend.traces) or []
        result.expected_by_spec = expectation.source == "expect"
        findings = evidence.findings + [
            Finding(f"chip {chip} would not open, so the run went on without it")
            for chip in self.server.stuck() - stuck_before
        ]
        if expectation.source == "cpu" and result.verdict != "skip" and not result.as_expected:
            there = " or ".join(expectation.allowed)
            message = f"{case.id}: {result.verdict} on {self.target.name}, but {there} on the CPU"
            findings = [*findings, Finding(message)]
        recording = self.settings.update_expected or expectation.source == "cpu"
        if recording and expectation.source != "expect":
            result.expected = result.seen
        findings = [replace(finding, target=self.target.name) for finding in findings]
        outcome = JudgedCase(case, job, result, seen, expectation, findings, recording)
        if result.verdict not in NO_FAULT:
            result.repro = self.repro(outcome)
        if self.dispatches:
            result.dispatched = self.dispatches.dispatched(job, result)
        self._previous = result
        self.cases_run += 1
        return outcome

    def repro(self, outcome: JudgedCase, note: str = "") -> str:
        """A standalone program for the case. `note` says how often its fault shows."""
        circumstances = self.target.flags, self.settings.memory, note
        return self.backend.write_repro(
            Repro(outcome.job, outcome.result, outcome.seen, *circumstances)
        )

    def _prior(self, case: Case, expectation: Expectation) -> Prior:
        stated = expectation.source in ("expect", "baseline")
        previous = self._previous
        # Where there is an expectation, it is the better guide to which cases do damage.
        if stated or previous is None or previous.spec != case.origin.name:
            return Prior(tuple(expectation.allowed), stated)
        return Prior(tuple(expectation.allowed), stated, previous.verdict)

    def _lacking_dtype(self, case: Case, job: Job) -> Evidence | None:
        device = self.backend.device
        used = {given.dtype or case.dtype for given in case.spec.inputs.values()}
        if not (lacking := used.intersection(device.missing_dtypes)):
            return None
        reason = f"the {device.name.upper()} has no {', '.join(sorted(lacking))}"
        sweep = [Observation(point.sizes, "missing", message=reason) for point in job.points]
        return Evidence([sweep], None, [])

    def close(self) -> None:
        self.pool.retire()
        if self.dispatches:
            self.dispatches.close()
        self.server.close()
        if self.server.stop_signal:
            self.server.stop_signal.close()
