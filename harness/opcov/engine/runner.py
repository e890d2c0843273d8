"""Decides where each case runs, and when an answer has to be confirmed in a fresh process."""

from dataclasses import dataclass, replace
from typing import Literal

from opcov.core.facts import Evidence, Finding, Observation, Sweep
from opcov.core.jobs import Job
from opcov.core.messages import signature
from opcov.core.verdicts import DAMAGING, NO_FAULT, Verdict
from opcov.engine import judge
from opcov.engine.attempts import Attempt, sweep_alone
from opcov.engine.culprit import find_culprit
from opcov.engine.pool import Pool
from opcov.program.render import imports_for_inputs

Isolation = Literal["warm", "fresh"]
# When runs disagree, or a crash or a wrong result is about to become a baseline.
_THOROUGH_RUNS = 3


@dataclass(frozen=True)
class Prior:
    """What is believed of a case beforehand. It picks the route to a verdict, not the verdict."""

    allowed: tuple[Verdict, ...] = ("pass",)
    stated: bool = False  # by `expect` or a baseline, rather than by default
    sibling: Verdict | None = None  # of the spec's previous case


class CaseRunner:
    """Gathers the evidence on one job after another."""

    def __init__(
        self, pool: Pool, isolation: Isolation = "warm", *, thorough: bool = False
    ) -> None:
        self.pool, self.isolation, self.thorough = pool, isolation, thorough
        self._findings: list[Finding] = []
        self._confirmed_errors: set[str] = set()
        self._sound_producers: set[int] = set()

    def run(self, job: Job, prior: Prior) -> Evidence:
        self._findings = []
        sweeps = self._settle(job, prior)
        self._blame_eager_reruns(job, sweeps)
        self._blame_producers(job, sweeps)
        return Evidence(sweeps, self._static_control(job, sweeps), self._findings)

    def _settle(self, job: Job, prior: Prior) -> list[Sweep]:
        risky = not DAMAGING.isdisjoint([*prior.allowed, prior.sibling])
        if self.isolation == "fresh" or job.may_leak or risky or not self.pool.has_warm:
            return self._alone(job, prior, None)
        history = list(self.pool.history)
        made = self.pool.run_warm(job)
        warm = made.sweep(job)
        self._note_leaks(job, made)
        suspect = made.damaging or made.residue.leaks or made.residue.doubtful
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
        if (owner := made.residue.graph_from) and owner != job.case_id:
            message = f"the compile cache gave {job.case_id} {owner}'s graph"
            self._findings.append(Finding(message, owner, job.case_id))
        elif not (any(each.damaging for each in alone) or (made.ended and made.ended.server_lost)):
            self._findings.append(find_culprit(self.pool, history, job, alone, saw))

    def _credible(self, job: Job, warm: Sweep, prior: Prior) -> bool:
        """Whether an outcome with no damage in a warm worker can stand without a fresh one."""
        verdict = judge.verdict(job, warm)
        if prior.stated:
            return prior.allowed == (verdict,)
        # A refusal while tracing is the compiler's own if the backend says so, or if it is in
        # words that a fresh process has used too.
        # Anything raised while a graph runs could come from what an earlier case left behind.
        raised = [each for each in warm if each.event == "raised"]
        own = self.pool.server.backend.refuses_by_itself
        known = all(
            each.guard_at
            or (
                each.stage in ("op", "backward")
                and (own(each.message) or signature(each.message) in self._confirmed_errors)
            )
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
        raised = (each.message for each in sweeps[0] if each.event == "raised")
        self._confirmed_errors.update(map(signature, raised))
        return sweeps

    def _runs_wanted(self, job: Job, prior: Prior, warm: Sweep | None, first: Sweep) -> int:
        verdict = judge.verdict(job, first)
        if verdict == "timeout":  # has had its second try
            return 1
        if warm is not None and not judge.agrees(warm, first):
            return _THOROUGH_RUNS
        if job.control:
            return 1
        if self.thorough and verdict in DAMAGING and verdict not in prior.allowed:
            return _THOROUGH_RUNS
        if len(prior.allowed) > 1:
            return 2
        corroborated = verdict in prior.allowed or warm is not None or verdict == prior.sibling
        doubtful = verdict in DAMAGING or prior.stated or not job.self_contained
        return 2 if doubtful and not corroborated and verdict != "skip" else 1

    def _note_leaks(self, job: Job, made: Attempt) -> None:
        leaks = ", ".join(made.residue.leaks)
        if leaks and not any(known.culprit == job.case_id for known in self._findings):
            self._findings.append(Finding(f"{job.case_id} left changed: {leaks}", job.case_id))

    def _blame_eager_reruns(self, job: Job, sweeps: list[Sweep]) -> None:
        """A death during the comparison is the device's only if eager PyTorch survives alone."""
        for sweep in sweeps:
            for index, seen in enumerate(sweep):
                if (seen.event, seen.stage) == ("died", "comparison"):
                    point = replace(job.points[index], pads=(seen.pad,))
                    control = replace(job, control="eager", points=(point,))
                    if self.pool.run_fresh(control, keep=False).ended:
                        message = f"the comparison fails in eager PyTorch alone: {seen.message}"
                        sweep[index] = replace(seen, event="incomparable", message=message)

    def _blame_producers(self, job: Job, sweeps: list[Sweep]) -> None:
        """Reads the inputs back with no op: a lazy producer fails under the op's name."""
        traces = self.pool.server.backend.traces
        suspect = [
            point
            for index, point in enumerate(job.points)
            if any(_could_be_the_producer(sweep[index], traces) for sweep in sweeps)
        ]
        made = job.program.inputs_key, job.program.mode if traces else ""
        keys = [hash((made, *point.sizes.values())) for point in suspect]
        if not job.program.dynamic_axes or self._sound_producers.issuperset(keys):
            return
        control = replace(
            job,
            control="producer",
            points=tuple(suspect),
            compare="close",
            may_leak=imports_for_inputs(job.program),  # it runs none of the spec's code
            timeout=max(job.timeout, 30),
        )
        for key, point, seen in zip(keys, suspect, self._settle(control, Prior())[0], strict=True):
            if seen.event == "agreed":
                self._sound_producers.add(key)
            elif seen.event != "not run":
                blocked = replace(seen, stage="producer", without_op=True)
                for sweep in sweeps:
                    sweep[job.points.index(point)] = blocked

    def _static_control(self, job: Job, sweeps: list[Sweep]) -> Sweep | None:
        sweep = judge.worst_sweep(job, sweeps)
        if judge.verdict(job, sweep) in NO_FAULT:
            return None
        if not job.program.dynamic_axes:
            return sweep
        failure = judge.telling(job, sweep)
        point = next(point for point in job.points if point.sizes == failure.sizes)
        control = replace(job, control="static", points=(replace(point, pads=(failure.pad,)),))
        return judge.worst_sweep(control, self._settle(control, Prior()))


def _could_be_the_producer(seen: Observation, traced: bool) -> bool:
    if seen.stage in ("reference", "producer", None) or seen.event == "incomparable":
        return False
    with_producers = ("graph", "backward") if traced else ("read-back",)
    return seen.damaging or (seen.event == "raised" and seen.stage in with_producers)
