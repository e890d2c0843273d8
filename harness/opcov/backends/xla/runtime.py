"""Runs programs on an open XLA device, and observes what it does without disturbing it."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial

import torch
import torch_xla
import torch_xla.core.xla_model as xm

from opcov.backends.runtime import OpTrial, Runtime, StaticInput
from opcov.backends.xla import failures, reading
from opcov.backends.xla import private as xla
from opcov.backends.xla.input_cache import InputCache
from opcov.backends.xla.patches import stock_torch
from opcov.backends.xla.seeds import use_quick_seeds
from opcov.core.errors import CannotRun
from opcov.core.facts import Activity, Event, Observation, Residue
from opcov.core.jobs import Job, Point
from opcov.oracle.answers import Answer
from opcov.oracle.nests import Parts


def dispatcher_of(job: Job) -> AbstractContextManager[object]:
    """The context of the op and of its read-back."""
    return nullcontext() if job.program.mode == "no_dispatcher" else xla.python_dispatcher()


def sync_if_asked(job: Job) -> None:
    """What the `synced` mode adds between the producers and the op."""
    if job.program.mode == "synced" and job.control != "producer":
        torch_xla.sync()


@contextmanager
def around_the_op(job: Job) -> Iterator[None]:
    """What the `synced` and `profiled` modes add."""
    sync_if_asked(job)
    activities = [torch.profiler.ProfilerActivity.CPU]
    profiled = job.program.mode == "profiled" and job.control != "producer"
    profile = partial(torch.profiler.profile, activities=activities, record_shapes=True)
    with profile() if profiled else nullcontext():
        yield


class XlaRuntime(Runtime):
    def __init__(
        self, hardware: str, matmul_precision: str | None, coarse_ops: Sequence[str]
    ) -> None:
        assert not xla.runtime_is_open(), "the fork server opened the device"
        if matmul_precision:
            xla.set_matmul_precision(matmul_precision)
        self.counters = xla.Counters()
        self.device: torch.device = torch_xla.device()
        if (opened := xm.xla_device_hw(self.device)) != hardware:
            raise CannotRun(f"asked for {hardware}, but torch_xla opened {opened}")
        self._coarse_ops = coarse_ops
        self._inputs = InputCache()
        self._first_use: dict[str, tuple[int, str]] = {}  # by graph hash: its HLO's, and the case
        self._checked: set[tuple[bool, str]] = set()
        self._graph_from: str | None = None
        self._drew = False
        self._syncs = 0

    def start_job(self, job: Job) -> None:
        self._inputs.start_job(job)
        self._checked, self._graph_from, self._drew = set(), None, False

    def reseed(self) -> None:
        """Or each random op would extend the last one's seed, and so its graph."""
        torch_xla.manual_seed(0)

    def run(self, trial: OpTrial) -> Answer:
        job, self._syncs = trial.job, 0
        self.reseed()
        if job.warm and job.program.mode == "backward":
            use_quick_seeds(trial.program)
        inputs = self._inputs.lend(trial, self.device, partial(self._produce, trial))
        for position, axis in job.program.dynamic_axes if job.control != "static" else ():
            if not isinstance(inputs[position].shape[axis], torch.SymInt):
                name = job.program.input_names[position]
                advice = "XLA_EXPERIMENTAL must name its producer"
                raise StaticInput(f"input {name} came out static; {advice}")
        self.counters.forget()
        with dispatcher_of(job):
            trial.enter("sync" if job.program.mode == "synced" else "op")
            with around_the_op(job):
                parts = trial.call(self.device, inputs, self._count_syncs)
            random_state = torch.get_rng_state()
            trial.enter("read-back")
            got: Parts = {}
            for group in reading.by_graph(parts):
                got |= self._read_back(group, trial.point, job.case_id)
            xm.wait_device_ops()
        return Answer(got, random_state)

    def _count_syncs(self) -> None:
        self._syncs = self.counters.executions()

    def _produce(self, trial: OpTrial) -> list[torch.Tensor]:
        if trial.job.control == "static":
            return trial.static_inputs(self.device)
        # Whatever the mode: where() and expand need the dispatcher, and they are not under test.
        # index_select gives the same graph without it, in half the time.
        plain = trial.job.program.producer_names <= {"index_select"}
        with nullcontext() if plain else xla.python_dispatcher():
            return trial.program.inputs(self.device, trial.point.sizes, trial.pad)

    def _read_back(self, parts: Parts, point: Point, case_id: str) -> Parts:
        """Also checks that the graph which runs is this job's own, once for each kind of size.

        The compile cache goes by a hash, and some ops, exponential_ among them, leave their shape
        out of it. Then an earlier case's executable runs in place of this one's.
        """
        kind = all(size > 1 for size in point.sizes.values()), next(iter(parts))
        if kind in self._checked or not (lazy := reading.lazy_tensors(parts)):
            return reading.to_host(parts)
        self._checked.add(kind)
        hlo, before = xla.hlo_digest(lazy), self.counters.executions()
        got = reading.to_host(parts)
        if self.counters.executions() == before + 1:
            for graph in self.counters.graphs()[-1:]:
                first_hlo, first_case = self._first_use.setdefault(graph, (hlo, case_id))
                if first_hlo != hlo:
                    self._graph_from = self._graph_from or first_case
        return got

    def activity(self) -> Activity:
        counters = self.counters
        return Activity(
            fallback_ops=counters.fallback_ops(),
            host_syncs=self._syncs,
            graphs=sorted(set(counters.graphs())),
            ran_producer=counters.ran_producer(),
            coarse=counters.ran_any(self._coarse_ops),
        )

    def event_of(self, error: Exception) -> Event:
        return failures.event_of(error)

    def stock_torch(self) -> AbstractContextManager[object]:
        return stock_torch()

    def end_run(self, seen: Observation) -> None:
        self._inputs.take_back(seen)
        self.counters.released_all(self._inputs.tensors)
        self._drew = self._drew or bool(xm.get_rng_state())

    def end_job(self) -> Residue:
        # The graphs of random ops are the ones known to be mixed up, and not all can be checked.
        return Residue(
            unfit=not self.counters.released_all(self._inputs.tensors),
            graph_from=self._graph_from,
            doubtful=self._drew or self._graph_from is not None,
        )
