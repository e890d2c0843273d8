"""Shrinks a case for as long as its verdict and its cause stay the same."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from opcov.core.jobs import Job
from opcov.engine.executor import Executor, JudgedCase
from opcov.explain.diagnosis import investigate
from opcov.repro import edits
from opcov.results.causes import faults
from opcov.results.records import CaseResult
from opcov.spec.cases import Case


@dataclass(frozen=True)
class Shrunk:
    judged: JudgedCase
    tries: int
    finished: bool  # and not out of time


def cause(result: CaseResult) -> object:
    """What shrinking must keep. Without the static verdict, a fault could change its kind."""
    own = faults(result.model_copy(update={"sizes": [], "fallback_ops": []}))
    fallbacks = result.fallback_ops if result.verdict == "fallback" else []
    return result.verdict, own, fallbacks, result.static_verdict


def _identity(job: Job) -> tuple[str, str, str]:
    return job.program.source, job.program.mode, repr(job.points)


def _code(case: Case) -> tuple[str, str, bool]:
    """What can change the op at fault."""
    return case.spec.run, case.mode, bool(case.spec.dynamic_dims)


class Minimizer:
    def __init__(self, executor: Executor, judged: JudgedCase, seconds: float) -> None:
        self.executor, self.best = executor, judged
        self._deadline = time.monotonic() + seconds
        self._cause = cause(judged.result)
        self._tried = {_identity(judged.job)}
        # All wrong values look alike, as do all bare signals: only the op tells them apart.
        vague = any(fault.symptom for fault in faults(judged.result))
        self._vague, self._first = vague and judged.result.verdict != "timeout", judged

    @cached_property
    def _op(self) -> str | None:
        return self._culprit(self._first) if self._vague else None

    def static(self) -> JudgedCase:
        """The case with static inputs, if its fault needs no dynamic ones."""
        result = self.best.result
        if result.static_verdict == result.verdict:
            any(map(self._accept, edits.static_inputs(self.best.case, self.best.seen.sizes)))
        return self.best

    def run(self) -> Shrunk:
        self.static()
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
            case, pair if result.verdict == "recompiles" else [self.best.seen.sizes]
        )

    def _accept(self, case: Case) -> bool:
        job = self.executor.job_for(case)
        if _identity(job) in self._tried:
            return False
        self._tried.add(_identity(job))
        tried = self.executor.run(case)
        if cause(tried.result) != self._cause:
            return False
        unsteady = self.best.result.flaky or tried.result.damages_the_heap
        if unsteady and cause(self.executor.run(case).result) != self._cause:
            return False
        if _code(case) != _code(self.best.case) and self._op and self._culprit(tried) != self._op:
            return False
        self.best = tried
        return True

    def _culprit(self, judged: JudgedCase) -> str | None:
        node = investigate(self.executor, judged).culprit
        return node.op if node else None
