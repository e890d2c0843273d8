"""Shrinks a case for as long as its verdict and its cause stay the same."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from opcov.backends.xla.repro import damages_the_heap
from opcov.core.facts import Job
from opcov.explain.bench import Bench, Subject
from opcov.explain.findings import investigate
from opcov.program.render import job_for
from opcov.repro import edits
from opcov.results.causes import faults
from opcov.results.records import CaseResult
from opcov.spec.cases import Case


@dataclass(frozen=True)
class Shrunk:
    subject: Subject
    tries: int
    finished: bool  # and not out of time


def cause(result: CaseResult) -> object:
    """With the static verdict, or a fault of dynamic shapes could turn into another kind."""
    own = faults(result.model_copy(update={"sizes": [], "fallback_ops": []}))
    fallbacks = result.fallback_ops if result.verdict == "fallback" else []
    return result.verdict, own, fallbacks, result.static_verdict


def _identity(job: Job) -> tuple[str, str, str]:
    return job.program.source, job.program.mode, repr(job.points)


class Minimizer:
    def __init__(self, bench: Bench, subject: Subject, seconds: float) -> None:
        self.bench, self.best = bench, subject
        self._deadline = time.monotonic() + seconds
        self._cause = cause(subject.result)
        self._tried = {_identity(subject.job)}
        # All wrong values look alike, as do all bare signals: only the op tells them apart.
        vague = any(fault.symptom for fault in faults(subject.result))
        self._op = self._culprit(subject) if vague and subject.result.verdict != "timeout" else None

    def run(self) -> Shrunk:
        passes: list[Callable[[Case], Iterator[Case]]] = [
            self._fewer_sizes,
            edits.plainer_mode,
            edits.less_code,
            edits.fewer_inputs,
            edits.smaller_dims,
            edits.smaller_shapes,
        ]
        before = None
        while before is not self.best:
            before = self.best
            for smaller in passes:
                while any(map(self._accept, self._in_time(smaller(self.best.case)))):
                    pass
        return Shrunk(self.best, len(self._tried) - 1, time.monotonic() < self._deadline)

    def _in_time(self, cases: Iterator[Case]) -> Iterator[Case]:
        while time.monotonic() < self._deadline and (case := next(cases, None)):
            yield case

    def _fewer_sizes(self, case: Case) -> Iterator[Case]:
        result = self.best.result
        pair = [size.sizes for size in result.sizes if size.verdict == "recompiles"][:2]
        return edits.fewer_sizes(
            case, pair if result.verdict == "recompiles" else [self.best.size.sizes]
        )

    def _accept(self, case: Case) -> bool:
        job = job_for(case, self.bench.pool.lease.device)
        if _identity(job) in self._tried:
            return False
        self._tried.add(_identity(job))
        tried = self.bench.judge(case)
        if cause(tried.result) != self._cause:
            return False
        unsteady = self.best.result.flaky or damages_the_heap(tried.result)
        if unsteady and cause(self.bench.judge(case).result) != self._cause:
            return False
        rewritten = (case.spec.run, case.mode) != (self.best.case.spec.run, self.best.case.mode)
        if self._op and rewritten and self._culprit(tried) != self._op:
            return False
        self.best = tried
        return True

    def _culprit(self, subject: Subject) -> str | None:
        node = investigate(self.bench, subject).culprit
        return node.op if node else None
