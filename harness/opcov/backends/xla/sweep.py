"""Runs one job over its sizes and paddings, and reports what happened at each size."""

import sys
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, partial
from typing import Any

import torch

from opcov.backends.xla import private as xla
from opcov.backends.xla.failures import describe, event_of
from opcov.backends.xla.leaks import Snapshot
from opcov.backends.xla.shelf import Shelf, may_borrow
from opcov.core.facts import Event, Job, Observation, Outputs, Point, Stage
from opcov.isolation.channel import Channel
from opcov.oracle import rounding
from opcov.oracle.compare import Comparison, Incomparable, all_nan, check_comparable, peaks_of
from opcov.oracle.nests import by_graph, lazy_tensors, to_host
from opcov.oracle.reference import HOST, LoadedProgram, Reference, copy_of

_SHELF = Shelf()
_DEVICE_RANDOMNESS = (
    "the spec draws random numbers on the device, which cannot match eager PyTorch's; "
    "draw them on the host and move them, or set `compare`"
)


def observe(job: Job, runtime: xla.Runtime, channel: Channel) -> dict[str, Any]:
    """Emits one event per point. Returns what the job left behind in this process."""
    if job.may_leak:
        sys.path.append(job.import_path)
    _SHELF.prepare_for(job)
    probe = _Probe(job, runtime, channel)
    with probe.snapshot.sparing_imports() if job.may_leak else nullcontext():
        probe.run()
    leaks = probe.leaks | probe.snapshot.restore()
    changed = bool(leaks) or probe.snapshot.imported_more()
    spent = changed or not runtime.released_all(_SHELF.tensors)
    return {"leaks": sorted(leaks), "spent": spent, "impostor": probe.impostor, "drew": probe.drew}


class _Probe:
    def __init__(self, job: Job, runtime: xla.Runtime, channel: Channel) -> None:
        self.job, self.runtime, self.channel = job, runtime, channel
        self.snapshot = Snapshot()
        self.leaks: set[str] = set()
        self.stage: Stage = "reference"
        self.written: set[int] = set()
        self.checked: set[tuple[bool, str]] = set()
        self.impostor: str | None = None
        self.outputs: Outputs = {}
        self.peaks: dict[str, float] = {}
        self.drew = False
        self.borrows = may_borrow(job)

    def run(self) -> None:
        # Every reference comes first: after XLA has run, a death in one could be XLA's doing.
        accepted = {}
        for index, point in enumerate(self.job.points):
            references = self._references(index, point)
            if isinstance(references, Observation):
                self._emit(index, references)
            else:
                accepted[index] = references
        self.channel.emit({"outputs": self.outputs})
        for index, references in accepted.items():
            observation = self._at_point(index, self.job.points[index], references)
            self._emit(index, observation)
            if observation.harmful and self.job.warm:
                return

    def _emit(self, index: int, observation: Observation) -> None:
        self.channel.emit({"point": index, "observation": vars(observation)})

    def _enter(self, stage: Stage) -> None:
        self.stage = stage
        self.channel.board.enter(stage)

    def _undo_leaks(self) -> None:
        """A spec's later runs must not suffer from its earlier ones either."""
        if self.job.may_leak:
            self.leaks |= self.snapshot.restore()

    def _references(self, index: int, point: Point) -> dict[int, Reference] | Observation:
        references: dict[int, Reference] = {}
        for pad in point.pads:
            if references and not self.job.program.pad_changes_data:
                references[pad] = references[point.pads[0]]
                continue
            self.channel.board.start_run(index, pad, "reference")
            try:
                references[pad] = self._reference(point, pad)
            except Exception as error:
                if not references:
                    return Observation(point.sizes, _refusal(error), "reference", pad, _why(error))
            finally:
                self._undo_leaks()
        return references

    def _reference(self, point: Point, pad: int) -> Reference:
        if not hasattr(self, "program"):
            self.program = LoadedProgram(self.job)
        reference = Reference.run(self.program, self.program.inputs(HOST, point, pad))
        # One set for all sizes, or reading them back would itself change the graph.
        self.written |= reference.written - reference.returned
        parts = reference.parts(self.written)
        check_comparable(parts)
        for path, peak in peaks_of(parts).items():
            self.peaks[path] = max(peak, self.peaks.get(path, 0.0))
        self.outputs |= Comparison(self.job, reference.before, list, peaks=self.peaks).outputs(
            parts
        )
        return reference

    def _at_point(self, index: int, point: Point, references: dict[int, Reference]) -> Observation:
        """The first padding that fails; if none does, the first, with every fallback seen."""
        runs: list[Observation] = []
        for pad, reference in references.items():
            self.channel.board.start_run(index, pad, None)
            seen = self._guarded_run(point, pad, reference)
            self._enter("clean-up")
            self._undo_leaks()
            _SHELF.take_back(seen)
            self.runtime.released_all(_SHELF.tensors)
            self.drew = self.drew or self.runtime.drew()
            if self.runtime.ran_producer():
                seen = replace(seen, ran_producer=True)
            if seen.event != "agreed":
                return seen
            runs.append(seen)
        return replace(runs[0], fallback_ops=sorted({op for r in runs for op in r.fallback_ops}))

    def _guarded_run(self, point: Point, pad: int, reference: Reference) -> Observation:
        try:
            return self._run(point, pad, reference)
        except Incomparable as error:
            return Observation(point.sizes, "incomparable", None, pad, str(error))
        except Exception as error:
            return Observation(
                point.sizes,
                event_of(error),
                self.stage,
                pad,
                describe(error),
                fallback_ops=[] if self.stage == "producer" else self.runtime.fallback_ops(),
            )

    def _run(self, point: Point, pad: int, reference: Reference) -> Observation:
        job, runtime = self.job, self.runtime
        self._enter("producer")
        runtime.reseed()
        build = partial(self._produce, point, pad)
        args = (
            _SHELF.lend(reference, point, pad, runtime.device, build) if self.borrows else build()
        )
        if static := self._static_input(args):
            message = f"input {static} came out static; XLA_EXPERIMENTAL must name its producer"
            return Observation(point.sizes, "static", "producer", pad, message)
        versions = [xla.version(tensor) for tensor in args]
        runtime.forget()
        with nullcontext() if job.program.mode == "no_dispatcher" else xla.python_dispatcher():
            value = self._call(args)
            syncs = runtime.executions()
            random_state = torch.get_rng_state()
            moved = {i for i, tensor in enumerate(args) if xla.version(tensor) != versions[i]}
            written = self.written | (moved - reference.returned)
            self._enter("read-back")
            got: dict[str, Any] = {}
            for parts in by_graph(self.program.parts(value, args, written)):
                got |= self._read_back(parts, point)
            runtime.wait()
        seen = partial(
            Observation,
            point.sizes,
            pad=pad,
            fallback_ops=runtime.fallback_ops(),
            host_syncs=syncs,
            graphs=sorted(set(runtime.graphs())),
        )
        self._undo_leaks()
        coarse = runtime.ran_coarse_op()
        neighbours = cache(lambda: rounding.neighbours(reference, point, pad, written, coarse))
        comparison = Comparison(job, reference.before, neighbours, coarse, self.peaks)
        want = reference.parts(written)
        try:
            difference = comparison.difference(got, want)
        except (RuntimeError, TypeError) as error:  # on the host, so not XLA's
            raise Incomparable(f"the results cannot be compared: {describe(error)}") from None
        if difference is None:
            # Of the paddings that agree, only the first is reported.
            vacuous = pad == point.pads[0] and job.compare != "shape" and all_nan(want)
            return seen(
                "agreed", dtype_note=comparison.dtype_note, slack=comparison.slack, vacuous=vacuous
            )
        if difference.in_values and not torch.equal(random_state, reference.random_state):
            raise Incomparable(_DEVICE_RANDOMNESS)
        return seen(
            "differed",
            stage="read-back",
            message=difference.message,
            got=difference.got,
            want=difference.want,
            dtype_note=comparison.dtype_note,
        )

    def _read_back(self, parts: dict[str, Any], point: Point) -> Any:
        """Also checks that the graph which runs is this job's own, once for each kind of size."""
        kind = all(size > 1 for size in point.sizes.values()), next(iter(parts))
        if kind in self.checked or not (lazy := list(lazy_tensors(parts).values())):
            return to_host(parts)
        self.checked.add(kind)
        hlo, before = xla.hlo_digest(lazy), self.runtime.executions()
        got = to_host(parts)
        if self.runtime.executions() == before + 1:
            self.impostor = self.impostor or self.runtime.impostor(hlo, self.job.case_id)
        return got

    def _produce(self, point: Point, pad: int) -> list[torch.Tensor]:
        device = self.runtime.device
        if self.job.control == "static":
            return [copy_of(eager, device) for eager in self.program.inputs(HOST, point, pad)]
        # Whatever the mode: where() and expand need the dispatcher, and they are not under test.
        with nullcontext() if self.job.program.plain_inputs else xla.python_dispatcher():
            return self.program.inputs(device, point, pad)

    def _static_input(self, args: list[torch.Tensor]) -> str | None:
        program = self.job.program
        for position, axis in program.dynamic_axes if self.job.control != "static" else ():
            if not isinstance(args[position].shape[axis], torch.SymInt):
                return program.input_names[position]
        return None

    def _call(self, args: list[torch.Tensor]) -> Any:
        """Calls the program's entry, and tracks the stages that lie before and after op()."""
        program, names = self.job.program, self.program.names
        op = names["op"]

        def staged(*op_args: Any) -> Any:
            self._enter("op")
            result = op(*op_args)
            if program.mode == "backward":
                self._enter("backward")
            return result

        self._enter("sync" if program.mode == "synced" else "op")
        names["op"] = staged
        try:
            return self.program.call(self.runtime.device, args, program.entry)
        finally:
            names["op"] = op


def _refusal(error: Exception) -> Event:
    if isinstance(error, Incomparable):
        return "incomparable"
    # A missing submodule of a package that is there is a slip in the spec.
    absent = isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name
    return "missing" if absent else "rejected"


def _why(error: Exception) -> str:
    if _refusal(error) == "missing":
        return f"needs the package {getattr(error, 'name', '')}, which is not installed"
    return str(error) if isinstance(error, Incomparable) else describe(error)
