"""Runs one version of a program on XLA and in eager PyTorch. No run writes the user's files.

with Runner(UserProgram("train.py", ("--epochs", "1"))) as runner:
    patched = ProgramVersion(runner, {Path("model.py"): patched_text})
    run = patched.record(patched.settled("default"))
"""

import math
import os
import threading
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from opcov.backends.xla import failures
from opcov.backends.xla.program import flags
from opcov.core.errors import CannotRun
from opcov.report.terminal import counted
from opcov.results.scan_runs import ProgramRun, RunName, RunProblem
from opcov.scan.runs import comparison, verdict, wording
from opcov.scan.runs.messages import Order, RunPlan, Started, StepEnded
from opcov.scan.runs.observed import Observed
from opcov.scan.runs.runner import Runner

# With no limit given, a step on XLA may take this long, and this multiple of the slowest eager one.
_LEAST_SECONDS, _TIMES_EAGER = 120, 30
_EAGER_SECONDS = _COMPILE_SECONDS = 1800
_MOST_STARTS = 8

Sources = Mapping[Path, str | bytes]


class ProgramVersion:
    """Makes the runs of the program with `sources` in place of its script or its modules."""

    def __init__(self, runner: Runner, sources: Sources | None = None) -> None:
        self._runner, self._settings = runner, runner.settings
        self._sources = runner.sources | {
            os.path.realpath(path): text.encode() if isinstance(text, str) else text
            for path, text in (sources or {}).items()
        }
        self.plan = RunPlan()
        self._reference: Future[Observed] | None = None
        self._controls: list[Observed] = []
        self._lock = threading.Lock()

    def launch(self, title: str = "", **what: Any) -> Observed:
        """One run, started again for as long as it learns something that changes the plan."""
        runner, settings = self._runner, self._settings

        def on_step(number: int, step: StepEnded) -> None:
            if title:
                compiled = f"{counted(step.compiles, 'compile')} in {step.seconds:.1f} s"
                runner.progress(f"{title}: step {number}, {compiled}")

        for _ in range(_MOST_STARTS):
            order = Order(runner.program, self._sources, self.plan, settings.steps)
            order = replace(order, device=settings.backend.device.name, **what)
            limit = partial(self._step_seconds, order)
            with self._environment(order) as env:
                seen = runner.launcher.run(
                    replace(order, env=env), settings.memory or runner.free_memory, limit, on_step
                )
            runner.protection = seen.all(Started)[0].protection
            ended = seen.ended
            said = ended.error if ended else ""
            if ended and ended.how == "no device":
                why = failures.explain_failed_start(seen.log, said)
                raise CannotRun(f"the XLA device did not open: {why}")
            if trouble := seen.failed and failures.machine_trouble(seen.log + said):
                raise CannotRun(f"the machine is in trouble: {trouble}")
            if not ended or ended.how != "start again":
                return seen
            learned = {k: v for k, v in vars(ended.plan).items() if v != getattr(order.plan, k)}
            self.plan = replace(self.plan, **learned)
        raise CannotRun("the program behaves differently each time that it is started")

    @contextmanager
    def _environment(self, order: Order) -> Iterator[dict[str, str]]:
        env = dict(flags.DYNAMIC_FLAGS if order.on == "dynamic" else {})
        env |= {name: value for name, value in self._settings.backend.env.items() if name in env}
        if order.on == "eager" or not (chips := self._runner.chips):
            yield env
            return
        slot = chips.claim(list(chips.indices), time.sleep)
        with slot.lock:
            yield env | slot.environment

    def _step_seconds(self, order: Order, compiling: float) -> float:
        if self._settings.timeout or order.on == "eager":
            return self._settings.timeout or _EAGER_SECONDS
        if not (self._reference and self._reference.done()):
            return math.inf
        by_eager = _TIMES_EAGER * self._reference.result().seconds
        return _LEAST_SECONDS + by_eager + min(compiling, _COMPILE_SECONDS)

    def count(self, name: RunName) -> Observed:
        """The run that decides. Nothing is read from the device that the program does not read."""
        self._reference = self._reference or self._start_reference()
        return self.launch(name, on=name)

    def _start_reference(self) -> Future[Observed]:
        return self._runner.threads.submit(self.launch, on="eager", values="calls", look_ahead=True)

    def settled(self, name: RunName, first: Observed | None = None) -> Observed:
        """As `count`, but repeated if the eager run beside it has changed the plan."""
        seen = first or self.count(name)
        if not self._follows_plan(self.reference()):
            self._reference = self._start_reference()
            self.reference()
        return seen if self._follows_plan(seen) else self.count(name)

    def _follows_plan(self, seen: Observed) -> bool:
        """Whether a run had the present plan, but for the placement, which each run learns."""
        plan = self.plan
        return replace(seen.order.plan, placement=plan.placement) == plan

    def reference(self) -> Observed:
        assert self._reference
        return self._reference.result()

    def record(self, seen: Observed, *, compare: bool = True) -> ProgramRun:
        eager, fatal = self.reference(), verdict.failure(seen)
        if fatal and seen.ended and seen.ended.computing:
            fatal = self._locate(seen, fatal)
        values = verdict.ValueCheck(notes=["The values, which were not asked for."])
        if compare:
            values = self._compare(seen, eager)
        return verdict.record(seen, fatal, eager, values)

    def _locate(self, seen: Observed, fatal: RunProblem) -> RunProblem:
        """Finds the line at fault by a sync after each call. XLA fails only when a graph runs."""
        self._runner.progress(f"{seen.order.on}: looking for the line that fails")
        again = verdict.failure(self.launch(on=seen.order.on, sync_each_call=True))
        same = again and (again.kind, again.message[:30]) == (fatal.kind, fatal.message[:30])
        return again if again and same else fatal

    def _compare(self, seen: Observed, eager: Observed) -> verdict.ValueCheck:
        on, device = seen.order.on, self._settings.backend.device
        if seen.failed and not seen.steps:
            return verdict.ValueCheck(notes=["All values, since no step ended."])
        self._runner.progress(f"{on}: comparing the values with eager PyTorch's")
        steps = len(seen.steps) if seen.failed else seen.order.steps
        run = self.launch(on=on, values="results", steps=steps, stop_at_once=seen.failed)
        found, agreed = comparison.mismatches(eager.samples, run.samples, device)
        check = verdict.ValueCheck(agreed)
        reached = len(seen.steps) + (not seen.failed)
        for each, which in ((eager, "in eager PyTorch"), (run, "that reads them from XLA")):
            if (failed := verdict.failure(each)) and len(each.steps) < reached:
                check.notes.append(wording.cut_short(failed, which))
        if not (found or agreed or check.notes):
            check.notes.append("All values: none was read or kept at the end of a step.")
        check.notes += [wording.DROPOUT_OFF] * bool(run.ended and run.ended.had_dropout)
        if found:
            controls = [control.samples for control in self.control_runs()]
            check.departure = comparison.departure(found, controls)
            if check.departure.reason != "unstable":
                self._runner.progress(f"{on}: looking for the first value that differs")
                steps = check.departure.mismatch.want.step
                run = self.launch(on=on, values="calls", steps=steps, stop_at_once=True)
                if found := comparison.mismatches(eager.samples, run.samples, device)[0]:
                    check.departure = comparison.departure(found, controls)
        return check

    def control_runs(self) -> list[Observed]:
        noise = comparison.control_noise(self._settings.backend.device)
        with self._lock:
            self._controls = self._controls or [
                self.launch(on="eager", values="calls", noise=each) for each in (noise, -noise)
            ]
        return self._controls
