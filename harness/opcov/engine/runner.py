"""Decides where each case runs, and when an answer has to be confirmed in a fresh process."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from opcov.core.facts import Evidence, Finding, Job, Observation, Sweep
from opcov.core.verdicts import HARMFUL, Verdict
from opcov.engine.attempts import Attempt, sweep_alone
from opcov.engine.culprit import find_culprit
from opcov.engine.pool import Pool
from opcov.engine.screen import may_leak, reaches_out
from opcov.results import judge

Isolation = Literal["warm", "fresh"]
# When runs disagree, or a harmful verdict is about to become a baseline.
_THOROUGH_RUNS = 3
_ABOUT_SIZES = re.compile(
    r"symbolic sizes|SymNode|SymInt|SizeError|dynamic (dim|input)|_dynamic\b|<=\d"
)


@dataclass(frozen=True)
class Prior:
    """What is believed of a case beforehand. It picks the route to a verdict, not the verdict."""

    allowed: tuple[Verdict, ...] = ("pass",)
    stated: bool = False  # by `expect` or a baseline, rather than by default
    sibling: Verdict | None = None  # of the spec's previous case


class Runner:
    def __init__(
        self, pool: Pool, isolation: Isolation = "warm", *, thorough: bool = False
    ) -> None:
        self.pool, self.isolation, self.thorough = pool, isolation, thorough
        self._findings: list[Finding] = []
        self._confirmed_errors: set[str] = set()
        self._sound_producers: set[int] = set()

    def run(self, job: Job, prior: Prior) -> Evidence:
        self._findings = []
        job = replace(job, may_leak=may_leak(job.program.source, job.compare))
        sweeps = self._settle(job, prior)
        self._blame_producers(job, sweeps)
        return Evidence(sweeps, self._static_control(job, sweeps), self._findings)

    def _settle(self, job: Job, prior: Prior) -> list[Sweep]:
        risky = not HARMFUL.isdisjoint([*prior.allowed, prior.sibling])
        if self.isolation == "fresh" or job.may_leak or risky or not self.pool.has_warm:
            return self._alone(job, prior, None)
        history = list(self.pool.history)
        made = self.pool.run_warm(job)
        warm = made.sweep(job)
        self._note_leaks(job, made)
        # The graphs of random ops are the ones known to be mixed up, and not all can be checked.
        suspect = made.harmful or made.leaks or made.impostor or made.drew
        if not suspect and self._credible(job, warm, prior):
            return [warm]
        sweeps = self._alone(job, prior, warm)
        steady = len({judge.verdict(job, sweep) for sweep in sweeps}) == 1
        if steady and (saw := judge.first_disagreement(warm, sweeps[0])):
            self.pool.retire()
            self._name_culprit(job, made, history, sweeps[0], saw)
        return sweeps

    def _name_culprit(
        self, job: Job, made: Attempt, history: list[Job], alone: Sweep, saw: str
    ) -> None:
        if made.impostor and made.impostor != job.case_id:
            message = f"torch_xla's compile cache gave {job.case_id} {made.impostor}'s graph"
            self._findings.append(Finding(message, made.impostor, job.case_id))
        elif not (any(each.harmful for each in alone) or (made.ended and made.ended.server_lost)):
            self._findings.append(find_culprit(self.pool, history, job, alone, saw))

    def _credible(self, job: Job, warm: Sweep, prior: Prior) -> bool:
        """Whether a harmless outcome in a warm worker can stand without a fresh one."""
        verdict = judge.verdict(job, warm)
        if prior.stated:
            return prior.allowed == (verdict,)
        # A refusal while tracing is torch_xla's own if it is about dynamic sizes, or in words that
        # a fresh process has used too.
        # Anything raised while a graph runs could come from what an earlier case left behind.
        raised = [each for each in warm if each.event == "raised"]
        known = all(
            each.stage in ("op", "backward")
            and (_ABOUT_SIZES.search(each.message) or _signature(each) in self._confirmed_errors)
            for each in raised
        )
        return known and verdict in ("pass", "fallback", "error")

    def _alone(self, job: Job, prior: Prior, warm: Sweep | None) -> list[Sweep]:
        def run_fresh(part: Job) -> Attempt:
            made = self.pool.run_fresh(part, keep=self.isolation == "warm")
            self._note_leaks(job, made)
            return made

        hung = any(each.event == "hung" for each in warm or ())
        sweeps = [sweep_alone(job, run_fresh, hung)]
        wanted = self._runs_wanted(job, prior, warm, sweeps[0])
        while len(sweeps) < wanted:
            sweeps.append(sweep_alone(job, run_fresh, hung))
            if judge.verdict(job, sweeps[-1]) != judge.verdict(job, sweeps[0]):
                wanted = _THOROUGH_RUNS
        self._confirmed_errors.update(_signature(e) for e in sweeps[0] if e.event == "raised")
        return sweeps

    def _runs_wanted(self, job: Job, prior: Prior, warm: Sweep | None, first: Sweep) -> int:
        verdict = judge.verdict(job, first)
        if verdict == "timeout":  # has had its second try
            return 1
        if warm is not None and not judge.agrees(warm, first):
            return _THOROUGH_RUNS
        if job.control:
            return 1
        if self.thorough and verdict in HARMFUL and verdict not in prior.allowed:
            return _THOROUGH_RUNS
        if len(prior.allowed) > 1:
            return 2
        corroborated = verdict in prior.allowed or warm is not None or verdict == prior.sibling
        doubtful = (
            verdict in HARMFUL or prior.stated or reaches_out(job.program.source, job.compare)
        )
        return 2 if doubtful and not corroborated and verdict != "skip" else 1

    def _note_leaks(self, job: Job, made: Attempt) -> None:
        finding = Finding(f"{job.case_id} left changed: {', '.join(made.leaks)}", job.case_id)
        if made.leaks and not any(known.culprit == job.case_id for known in self._findings):
            self._findings.append(finding)

    def _blame_producers(self, job: Job, sweeps: list[Sweep]) -> None:
        """A producer is lazy, so its own fault would surface later, under the op's name."""
        suspect = [
            point
            for index, point in enumerate(job.points)
            if any(_could_be_the_producer(sweep[index]) for sweep in sweeps)
        ]
        keys = [hash((job.program.inputs_key, *point.sizes.values())) for point in suspect]
        if not job.program.dynamic_axes or self._sound_producers.issuperset(keys):
            return
        # It runs none of the spec's code, so it is as safe as any other job.
        plain = not may_leak(job.program.inputs_source)
        control = replace(
            job,
            control="producer",
            points=tuple(suspect),
            compare="close",
            may_leak=not plain,
            timeout=max(job.timeout, 30),
        )
        for key, point, seen in zip(keys, suspect, self._settle(control, Prior())[0], strict=True):
            if seen.event == "agreed":
                self._sound_producers.add(key)
            elif seen.event != "not run":
                message = f"the inputs fail with no op: {seen.message}"
                for sweep in sweeps:
                    sweep[job.points.index(point)] = replace(
                        seen, stage="producer", message=message
                    )

    def _static_control(self, job: Job, sweeps: list[Sweep]) -> Sweep | None:
        sweep = judge.worst_sweep(job, sweeps)
        if judge.verdict(job, sweep) in ("pass", "skip", "invalid"):
            return None
        if not job.program.dynamic_axes:
            return sweep
        failure = judge.telling(job, sweep)
        point = next(point for point in job.points if point.sizes == failure.sizes)
        control = replace(job, control="static", points=(replace(point, pads=(failure.pad,)),))
        return judge.worst_sweep(control, self._settle(control, Prior()))


def _signature(observation: Observation) -> str:
    return judge.signature(observation.message)


def _could_be_the_producer(seen: Observation) -> bool:
    if seen.stage in ("reference", "producer", None):
        return False
    return seen.harmful or (seen.event == "raised" and seen.stage == "read-back")
