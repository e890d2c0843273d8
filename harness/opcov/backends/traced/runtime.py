"""Runs a traced program: one graph, made from the data at the bound, serves every size."""

import hashlib
from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any
from unittest import mock

import torch
from torch.fx.experimental.symbolic_shapes import free_unbacked_symbols
from torch.utils._pytree import tree_map

from opcov.backends.runtime import OpTrial, Runtime, StaticInput
from opcov.backends.traced import failures
from opcov.core.facts import Activity, Event, Stage
from opcov.core.jobs import Job, Program
from opcov.oracle.answers import Answer
from opcov.oracle.loading import HOST
from opcov.oracle.nests import Parts, identical, plain_leaf
from opcov.oracle.reference import Writes


class Whole(torch.nn.Module):
    """What is traced. It returns the op's result, and the dynamic inputs that the op writes to."""

    def __init__(self, trial: OpTrial, op: Any, held: Sequence[Any], tell: Any) -> None:
        """`tell` has the functions that the trace calls as it goes; see `TracedRuntime`."""
        super().__init__()
        control = trial.job.control
        self.producers = None if control == "static" else trial.program.module.producers
        self.op, self.tell = None if control == "producer" else op, tell
        self.held = held[0] if held else None
        # A compiler allows fewer writes to a graph's own arguments than to what a producer made.
        self.copied = sorted(_dynamic(trial) & trial.written) if control == "static" else []
        self.written = written_in_the_graph(trial)

    def forward(self, *data: torch.Tensor) -> Any:
        self.tell.started()
        inputs = list(data) if self.producers is None else self.producers(HOST, *data)
        for position in self.copied:
            inputs[position] = inputs[position].clone()
        self.tell.produced(inputs)
        if self.op is None:
            result = inputs
        elif self.held is None:
            result = self.op(HOST, *inputs)
        else:
            result = self.op(HOST, self.held, *inputs)
        written = [inputs[position].detach() for position in self.written]
        self.tell.ended()
        return result, written


def written_in_the_graph(trial: OpTrial) -> list[int]:
    """The positions of the dynamic inputs whose writes can be seen only if they are returned."""
    written = _dynamic(trial) & trial.written - trial.reference.returned
    return [] if trial.job.control == "producer" else sorted(written)


def _dynamic(trial: OpTrial) -> set[int]:
    return {position for position, _ in trial.job.program.dynamic_axes}


class TracedRuntime(Runtime):
    """A subclass calls `started`, `produced` and `ended` whenever it traces."""

    def __init__(self) -> None:
        self._trial: OpTrial | None = None
        self._stage: Stage = "graph"
        self._refusal: tuple[Stage, Exception] | None = None
        self._static_input = ""
        self._graph = ""
        self._makes_a_size = False
        self.graph: torch.fx.Graph | None = None  # the last to be traced, whole or in part

    @abstractmethod
    def call_whole(self, trial: OpTrial, op: Any, held: Sequence[Any], data: Sequence[Any]) -> Any:
        """What `Whole` returns for the data, by way of the compiler."""

    @abstractmethod
    def compiled(self, module: torch.nn.Module) -> Callable[..., Any]:
        """Any module, by way of the compiler. This and the next two serve `opcov explain`."""

    @abstractmethod
    def in_place_of_compiler(self, compiler: Callable[..., Any]) -> AbstractContextManager[object]:
        """Hands each traced graph and its arguments to `compiler`, which returns what to call."""

    def telling_code(self, tell: Callable[[str, str], None]) -> AbstractContextManager[object]:
        """Calls `tell` with a file's name and text, for each later form that a graph takes."""
        return nullcontext()

    def start_job(self, job: Job) -> None:
        self._refusal, self._static_input, self._graph, self._makes_a_size = None, "", "", False
        torch._dynamo.reset()  # or its cache and its limit on recompiles would carry over

    def run(self, trial: OpTrial) -> Answer:
        self._trial, self._stage = trial, "graph"
        if self._refusal:  # tracing sees no values, so it would only fail again
            trial.enter(self._refusal[0])
            raise self._refusal[1]
        try:
            parts = self._parts(trial)
        except Exception as error:
            self._makes_a_size |= bool(failures.guard_at(error))
            if self._stage in ("producer", "op") or failures.from_compiling(error):
                self._refusal = self._stage, error
            raise
        finally:
            self._trial = None
            if self._static_input:
                raise StaticInput(f"the size of input {self._static_input} is not unbacked")
        if not self._graph:
            raise StaticInput("nothing was traced; is the compiler turned off?")
        random_state = torch.get_rng_state()
        trial.enter("read-back")
        return Answer({part: tree_map(plain_leaf, parts[part]) for part in parts}, random_state)

    def _parts(self, trial: OpTrial) -> Parts:
        program, module = trial.job.program, trial.program.module
        static = trial.job.control == "static"
        data = (
            trial.static_inputs(HOST)
            if static
            else trial.program.data(trial.point.sizes, trial.pad)
        )
        if trial.job.control == "producer":
            return {"result": self._producers_alone(trial, data)}
        count, op = len(program.input_names), module.op
        before = [tensor.clone() for tensor in data[:count]]
        written: dict[int, torch.Tensor] = {}

        def through_the_graph(device: torch.device, *arguments: Any) -> Any:
            self._enter("graph")
            result, changed = self.call_whole(trial, op, arguments[: -count or None], data)
            written.update(zip(written_in_the_graph(trial), changed, strict=True))
            self._enter("backward" if program.mode == "backward" else "graph")
            return result

        # run() is given the tensors that stand for the inputs, and takes their gradients.
        with mock.patch.object(module, "op", through_the_graph):
            parts = trial.program.call(HOST, data[:count])
        as_result = Writes(data).returned(parts) & trial.reference.returned
        for position in set(range(count)) - _dynamic(trial) - as_result:
            if position in trial.written or not identical(before[position], data[position]):
                written[position] = data[position]
        if written:
            parts["inputs"] = {program.input_names[i]: written[i] for i in sorted(written)}
        if "gradients" in parts and not static:
            parts["gradients"] = _of_the_inputs(parts["gradients"], data, program)
        return parts

    def _producers_alone(self, trial: OpTrial, data: list[torch.Tensor]) -> Any:
        """Their backward pass runs too, since that of the op is compiled together with it."""
        count = len(trial.job.program.input_names)
        for tensor in data[:count] if trial.job.program.mode == "backward" else ():
            tensor.requires_grad_(tensor.is_floating_point() or tensor.is_complex())
        self._enter("graph")
        inputs, _ = self.call_whole(trial, None, (), data)
        if tracked := [tensor for tensor in inputs if tensor.requires_grad]:
            self._enter("backward")
            torch.autograd.backward(tracked, [tensor.detach() for tensor in tracked])
        return inputs

    def _enter(self, stage: Stage) -> None:
        assert self._trial
        self._stage = stage
        self._trial.enter(stage)

    def started(self, graph: torch.fx.Graph) -> None:
        self.graph = graph
        self._enter("producer")

    def produced(self, size_of: Callable[[int, int], Any]) -> None:
        """`size_of` gives the traced size of an input, by its position and an axis."""
        assert self._trial
        job = self._trial.job
        for position, axis in job.program.dynamic_axes if job.control != "static" else ():
            size = size_of(position, axis)
            if not (isinstance(size, torch.SymInt) and free_unbacked_symbols(size)):
                self._static_input = job.program.input_names[position]
        self._enter("op")

    def ended(self) -> None:
        self._enter("graph")
        self.graph_is_whole()

    def graph_is_whole(self) -> None:
        """A graph that is traced again for another reason than a size reads the same."""
        nodes = list(self.graph.nodes) if self.graph else []
        calls = [(n.op, n.target, n.args, n.kwargs) for n in nodes if n.op != "placeholder"]
        self._graph = hashlib.sha256(failures.without_addresses(str(calls)).encode()).hexdigest()
        self._makes_a_size = any(node.meta.get("unbacked_bindings") for node in nodes)

    def activity(self) -> Activity:
        return Activity(graphs=[self._graph], ran_producer=self._makes_a_size)

    def event_of(self, error: Exception) -> Event:
        if failures.machine_trouble(error):
            return "machine trouble"
        return super().event_of(failures.root(error))

    def message_of(self, error: Exception) -> str:
        return failures.machine_trouble(error) or failures.message_of(error)

    def guard_at(self, error: Exception) -> str:
        return failures.guard_at(error)


def _of_the_inputs(gradients: Sequence[Any], data: Sequence[Any], program: Program) -> Any:
    """The gradients of the padded data, less the padding."""
    leaves = [position for position, tensor in enumerate(data) if tensor.requires_grad]
    selected = list(gradients)
    for (position, axis), mask in zip(program.dynamic_axes, program.masks, strict=True):
        if position in leaves and selected[index := leaves.index(position)] is not None:
            selected[index] = plain_leaf(selected[index])[(slice(None),) * axis + (data[mask],)]
    return tuple(selected)
