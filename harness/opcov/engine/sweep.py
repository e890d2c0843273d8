"""Runs one job over its sizes and paddings, in the child, and reports what happened at each."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from typing import Any

from opcov.backends.runtime import OpTrial, Runtime, StaticInput
from opcov.core.facts import Activity, Event, Observation, Stage
from opcov.core.jobs import Job, Point
from opcov.core.messages import describe
from opcov.engine.leaks import ProcessState
from opcov.isolation.channel import Channel
from opcov.oracle.answers import Answer, MissingPackage, NoAnswer, Oracle
from opcov.oracle.compare import Incomparable
from opcov.oracle.reference import Reference

_COMPILER_PACKAGES = ("torch.", "torch_xla.")


def observe(job: Job, runtime: Runtime, channel: Channel) -> dict[str, Any]:
    """Emits one event for each point. Returns the fields of the job's `Residue`."""
    runtime.start_job(job)
    sweep = _Sweep(job, runtime, channel)
    with sweep.state.sparing_imports() if job.may_leak else nullcontext():
        sweep.run()
    leaks = sweep.leaks | sweep.state.restore()
    residue = runtime.end_job()
    unfit = residue.unfit or bool(leaks) or sweep.state.imported_more()
    return vars(replace(residue, leaks=sorted(leaks), unfit=unfit))


class _Sweep:
    def __init__(self, job: Job, runtime: Runtime, channel: Channel) -> None:
        self.job, self.runtime, self.channel = job, runtime, channel
        self.state = ProcessState()
        self.leaks: set[str] = set()
        self.stage: Stage = "reference"
        self.oracle: Oracle | None = None

    def run(self) -> None:
        # Every reference comes first: once the device has run, a death in one could be its doing.
        accepted = {}
        for index, point in enumerate(self.job.points):
            references = self._references(index, point)
            if isinstance(references, Observation):
                self.channel.emit({"point": index, "observation": references})
            else:
                accepted[index] = references
        if self.oracle:
            self.channel.emit({"outputs": self.oracle.outputs})
        for index, references in accepted.items():
            seen = self._at_point(index, self.job.points[index], references)
            self.channel.emit({"point": index, "observation": seen})
            if seen.event in ("halted", "machine trouble") or (seen.damaging and self.job.warm):
                return

    def _enter(self, stage: Stage) -> None:
        self.stage = stage
        self.channel.position.enter(stage)

    def _undo_leaks(self) -> None:
        """A spec's later runs must not suffer from its earlier ones either."""
        if self.job.may_leak:
            self.leaks |= self.state.restore()

    @contextmanager
    def _eager_run(self) -> Iterator[None]:
        self.channel.position.restart_clock()
        try:
            with self.runtime.stock_torch():
                yield
        finally:
            self._undo_leaks()

    def _references(self, index: int, point: Point) -> dict[int, Reference] | Observation:
        references: dict[int, Reference] = {}
        for pad in point.pads:
            if references and not self.job.program.pad_changes_data:
                references[pad] = references[point.pads[0]]
                continue
            self.channel.position.start_run(index, pad, "reference")
            try:
                self.oracle = self.oracle or Oracle(self.job, self._eager_run)
                references[pad] = self.oracle.reference(point.sizes, pad)
            except Exception as error:
                if not references:
                    event, message = _of_the_spec(error) or ("rejected", describe(error))
                    return Observation(point.sizes, event, "reference", pad, message)
        return references

    def _at_point(self, index: int, point: Point, references: dict[int, Reference]) -> Observation:
        """The first padding that fails; if none does, the first, with every fallback seen."""
        runs: list[Observation] = []
        for pad, reference in references.items():
            self.channel.position.start_run(index, pad, None)
            seen = self._observe(point, pad, reference)
            self._enter("clean-up")
            self._undo_leaks()
            self.runtime.end_run(seen)
            if seen.event != "agreed":
                return seen
            runs.append(seen)
        first = runs[0]
        fallen = sorted({op for run in runs for op in run.activity.fallback_ops or ()})
        activity = replace(first.activity, fallback_ops=fallen) if fallen else first.activity
        return replace(first, activity=activity)

    def _observe(self, point: Point, pad: int, reference: Reference) -> Observation:
        assert self.oracle
        trial = OpTrial(
            self.oracle.program, point, pad, reference, self.oracle.written, self._enter
        )
        self._enter("producer")
        if self.job.control == "eager":
            return self._compare(trial, self.oracle.spoiled(reference), Activity())
        try:
            OpTrial.under_way = True
            answer = self.runtime.run(trial)
        except StaticInput as error:
            return Observation(point.sizes, "static", "producer", pad, str(error))
        except Exception as error:
            return self._raised(error, point, pad)
        finally:
            OpTrial.under_way = False
        self._undo_leaks()
        return self._compare(trial, answer, self.runtime.activity())

    def _raised(self, error: Exception, point: Point, pad: int) -> Observation:
        runtime = self.runtime
        event = runtime.event_of(error)
        of_the_spec = None if event == "machine trouble" else _of_the_spec(error)
        event, message = of_the_spec or (event, runtime.message_of(error))
        activity = Activity() if self.stage == "producer" else runtime.activity()
        guard_at = runtime.guard_at(error)
        return Observation(
            point.sizes, event, self.stage, pad, message, activity, guard_at=guard_at
        )

    def _compare(self, trial: OpTrial, answer: Answer, activity: Activity) -> Observation:
        """This runs on the host, so what goes wrong here is not the device's fault."""
        assert self.oracle
        sizes, pad = trial.point.sizes, trial.pad
        self._enter("comparison")
        self.channel.position.restart_clock()
        try:
            judged = self.oracle.judge(answer, trial.reference, sizes, pad, coarse=activity.coarse)
            reported = pad == trial.point.pads[0] and not self.job.control
            vacuous = self.oracle.vacuous(trial.reference) if reported else ""
        except NoAnswer as error:
            return Observation(sizes, "rejected", "reference", pad, str(error))
        except Exception as error:
            failed = f"the results cannot be compared: {describe(error)}"
            message = str(error) if isinstance(error, Incomparable) else failed
            return Observation(sizes, "incomparable", "comparison", pad, message)
        difference = judged.difference
        return Observation(
            sizes,
            "differed" if difference else "agreed",
            "read-back" if difference else None,
            pad,
            difference.message if difference else "",
            activity,
            difference,
            dtype_note=judged.dtype_note,
            vacuous=vacuous,
            slack=judged.slack,
        )


def _of_the_spec(error: Exception) -> tuple[Event, str] | None:
    """What an exception says of the spec, rather than of a size or of the device."""
    if isinstance(error, MissingPackage | Incomparable):
        return "missing" if isinstance(error, MissingPackage) else "incomparable", str(error)
    name = error.name if isinstance(error, ModuleNotFoundError) else None
    if name and sys.modules.get(package := name.partition(".")[0], sys) is None:
        return "missing", f"uses {package}, which this backend does not import"
    if not name or name.startswith(_COMPILER_PACKAGES):  # another release may have it
        return None
    advice = "" if "." in name else f", or add `requires: {name}` if it may be absent"
    return "incomparable", f"there is no module {name}; correct the import{advice}"
