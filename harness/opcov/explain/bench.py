"""What a diagnosis works with: a judged case, and ways to run things again."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from opcov.backends.xla.repro import repro_source, telling_size
from opcov.core.facts import Job
from opcov.engine.pool import Pool
from opcov.engine.screen import may_leak
from opcov.isolation.worker import Reply
from opcov.program.render import job_for
from opcov.results.records import CaseResult, SizeResult, Target
from opcov.spec.cases import Case

_PATIENT_SECONDS = 60


@dataclass(frozen=True)
class Subject:
    case: Case
    job: Job
    result: CaseResult

    @property
    def size(self) -> SizeResult:
        return telling_size(self.job, self.result)

    @property
    def written(self) -> list[int]:
        names = enumerate(self.job.program.input_names)
        return [position for position, name in names if f"input {name}" in self.result.outputs]

    @property
    def time_limit(self) -> float:
        """Being watched slows a run down, which must not pass for a hang."""
        hangs = "no answer in" in self.result.message
        return self.job.timeout if hangs else max(_PATIENT_SECONDS, 3 * self.job.timeout)

    def job_at(self, size: SizeResult) -> Job:
        """One run. Where the producers failed, they are what runs."""
        point = next(point for point in self.job.points if point.sizes == size.sizes)
        return replace(
            self.job,
            points=(replace(point, pads=(size.pad,)),),
            control="producer" if self.result.verdict == "blocked" else None,
            may_leak=may_leak(self.job.program.source),
        )

    def line(self, number: int) -> str:
        return self.job.program.source.splitlines()[number - 1].strip()


@dataclass(frozen=True)
class Bench:
    """Holds one process at a time, since a chip serves no more."""

    pool: Pool
    target: Target
    run_case: Callable[[Case], CaseResult]

    def judge(self, case: Case) -> Subject:
        return Subject(case, job_for(case, self.pool.lease.device), self.run_case(case))

    def call(self, task: str, payload: object, timeout: float) -> Reply:
        """In a process that has done nothing else, and will do nothing else."""
        self.pool.retire()
        with self.pool.start() as worker:
            return worker.call(f"opcov.backends.xla.{task}", payload, timeout)

    def repro(self, subject: Subject, note: str = "") -> str:
        flags = self.pool.lease.flags
        return repro_source(subject.job, subject.result, flags, note, self.pool.memory)
