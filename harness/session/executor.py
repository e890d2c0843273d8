"""Runs cases for one pytest process, and holds them to their expectations."""

import os
import platform
from dataclasses import dataclass
from datetime import datetime, timezone

from harness import __version__
from harness.facts import Finding
from harness.isolation.lease import Lifeline
from harness.isolation.pool import Pool
from harness.isolation.runner import Prior, Runner
from harness.program.render import job_for
from harness.results.expectations import Expectation, Expectations
from harness.results.records import CaseResult, Target
from harness.results.summarise import summarise
from harness.session.settings import Settings
from harness.spec.cases import Case


@dataclass(frozen=True)
class Outcome:
    result: CaseResult
    expectation: Expectation
    findings: list[Finding]


class Executor:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.lease = settings.lease()
        self.lease.lifeline = Lifeline.hold(settings.run_id)
        self.pool = Pool(self.lease, settings.memory)
        self.runner = Runner(self.pool, settings.isolation, thorough=settings.update_expected)
        self._previous: CaseResult | None = None
        self.tracer = None
        if settings.coverage:
            from harness.isolation.tracer import Tracer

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
            torch_xla=versions["torch_xla"],
            torch=versions["torch"],
            python=versions["python"],
            opcov=__version__,
            hardware=f"{platform.machine()}, {os.cpu_count()} cores",
            flags=self.lease.flags,
            isolation=self.settings.isolation,
            time=datetime.now(timezone.utc).isoformat(timespec="seconds"),
            run=os.environ.get("OPCOV_RUN") or None,
            op_lists=self.tracer.op_lists() if self.tracer else {},
        )

    def run(self, case: Case) -> Outcome:
        expectation = self.expectations.of(case)
        stated = expectation.source != "default"
        previous = self._previous
        # Where there is an expectation, it is the better guide to which cases do harm.
        related = previous and previous.spec == case.origin.name and not stated
        prior = Prior(
            tuple(expectation.allowed), stated, previous.verdict if previous and related else None
        )
        job = job_for(case, self.settings.device)
        evidence = self.runner.run(job, prior)
        result = summarise(case, job, evidence, self.target.name, expectation.allowed)
        if self.settings.update_expected and expectation.source != "expect":
            result.expected = result.seen
        if self.tracer:
            result.dispatched = self.tracer.dispatched(job, result)
        self._previous = result
        return Outcome(result, expectation, evidence.findings)

    def close(self) -> None:
        self.pool.retire()
        if self.tracer:
            self.tracer.close()
        self.lease.close()
        if self.lease.lifeline:
            self.lease.lifeline.close()
