"""Runs cases for one pytest process, and holds them to their expectations."""

import os
import platform
from dataclasses import dataclass, replace
from datetime import datetime, timezone

from opcov import __version__
from opcov.backends.xla.installation import libtpu_version
from opcov.backends.xla.repro import repro_source
from opcov.core.facts import Evidence, Finding, Job, Observation
from opcov.coverage.tracer import Tracer
from opcov.engine.pool import Pool
from opcov.engine.runner import Prior, Runner
from opcov.engine.settings import Settings
from opcov.isolation.lease import Lifeline
from opcov.program.render import job_for
from opcov.results.expectations import Expectation, Expectations
from opcov.results.records import CaseResult, Target
from opcov.results.summarise import summarise
from opcov.spec.cases import Case


@dataclass(frozen=True)
class Outcome:
    result: CaseResult
    expectation: Expectation
    findings: list[Finding]
    goes_in_baseline: bool


class Executor:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.lease = settings.lease()
        self.lease.lifeline = Lifeline.hold(settings.run_id)
        self.pool = Pool(self.lease, settings.memory)
        self.runner = Runner(self.pool, settings.isolation, thorough=settings.update_expected)
        self._previous: CaseResult | None = None
        self.cases_run = 0
        self.tracer = None
        # Tracing needs a process of its own, and a chip has none to spare.
        if settings.coverage and not self.lease.chips:
            self.tracer = Tracer(self.lease, settings.memory)
        try:
            self.target = self._describe_target()
        except BaseException:
            self.close()
            raise
        self.expectations = Expectations(self.target)

    def _describe_target(self) -> Target:
        versions = self.lease.versions()
        return Target(
            device=self.settings.device.name,
            chip=self.lease.chips.generation if self.lease.chips else None,
            torch_xla=versions["torch_xla"],
            torch=versions["torch"],
            libtpu=libtpu_version() if self.lease.chips else None,
            python=versions["python"],
            opcov=__version__,
            hardware=f"{platform.machine()}, {os.cpu_count()} cores",
            flags=self.lease.flags,
            matmul_precision=self.settings.device.matmul_precision,
            isolation=self.settings.isolation,
            time=datetime.now(timezone.utc).isoformat(timespec="seconds"),
            run=os.environ.get("OPCOV_RUN") or None,
            op_lists=self.tracer.op_lists() if self.tracer else {},
        )

    def run(self, case: Case) -> Outcome:
        settings = self.settings
        stuck_before = self.lease.stuck()
        expectation = self.expectations.of(case)
        newer = self.expectations.known_only_later(case)
        job = replace(job_for(case, settings.device), newer_than_torch=newer)
        evidence = self._lacking_dtype(case, job) or self.runner.run(
            job, self._prior(case, expectation)
        )
        result = summarise(case, job, evidence, self.target.name, expectation.allowed)
        result.expected_by_spec = expectation.source == "expect"
        findings = evidence.findings + [
            Finding(f"chip {chip} would not open, so the run went on without it")
            for chip in self.lease.stuck() - stuck_before
        ]
        if expectation.source == "cpu" and result.verdict != "skip" and not result.as_expected:
            there = " or ".join(expectation.allowed)
            message = f"{case.id}: {result.verdict} on {self.target.name}, but {there} on the CPU"
            findings = [*findings, Finding(message)]
        recording = settings.update_expected or expectation.source == "cpu"
        if recording and expectation.source != "expect":
            result.expected = result.seen
        if result.verdict not in ("pass", "skip", "invalid"):
            result.repro = repro_source(job, result, self.lease.flags, memory=settings.memory)
        if self.tracer:
            result.dispatched = self.tracer.dispatched(job, result)
        self._previous = result
        self.cases_run += 1
        return Outcome(result, expectation, findings, recording)

    def _prior(self, case: Case, expectation: Expectation) -> Prior:
        stated = expectation.source in ("expect", "baseline")
        previous = self._previous
        # Where there is an expectation, it is the better guide to which cases do harm.
        if stated or previous is None or previous.spec != case.origin.name:
            return Prior(tuple(expectation.allowed), stated)
        return Prior(tuple(expectation.allowed), stated, previous.verdict)

    def _lacking_dtype(self, case: Case, job: Job) -> Evidence | None:
        device = self.settings.device
        used = {given.dtype or case.dtype for given in case.spec.inputs.values()}
        if not (lacking := used.intersection(device.missing_dtypes)):
            return None
        reason = f"the {device.hardware} has no {', '.join(sorted(lacking))}"
        sweep = [Observation(point.sizes, "missing", message=reason) for point in job.points]
        return Evidence([sweep], None, [])

    def close(self) -> None:
        self.pool.retire()
        if self.tracer:
            self.tracer.close()
        self.lease.close()
        if self.lease.lifeline:
            self.lease.lifeline.close()
