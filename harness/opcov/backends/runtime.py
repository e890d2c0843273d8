"""The part of a backend that lives in the child: an open device that runs programs."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import ClassVar

import torch

from opcov.core.facts import Activity, Event, Observation, Residue, Stage
from opcov.core.jobs import Job, Point
from opcov.core.messages import describe, tells_of_no_memory
from opcov.oracle.answers import Answer
from opcov.oracle.loading import LoadedProgram
from opcov.oracle.nests import Parts
from opcov.oracle.reference import Reference, Writes


class StaticInput(Exception):
    """An input that should have a dynamic size has none, so the op cannot be tested."""


@dataclass(frozen=True)
class OpTrial:
    """One run that a backend is asked to make: a program at one size, with one padding."""

    program: LoadedProgram
    point: Point
    pad: int
    reference: Reference
    written: set[int]  # the inputs that eager PyTorch writes to, at any size
    enter: Callable[[Stage], None]  # says where the run is, in case it dies there
    # Whether a backend is running one now. By this the conformance test plants its faults.
    under_way: ClassVar[bool] = False

    @property
    def job(self) -> Job:
        return self.program.job

    def static_inputs(self, device: torch.device) -> list[torch.Tensor]:
        """The inputs of the static control: the same values, made with no producer."""
        self.program.data(self.point.sizes, self.pad)  # seeds the generators
        return [tensor.to(device, copy=True) for tensor in self.reference.before]

    def call(
        self,
        device: torch.device,
        inputs: Sequence[torch.Tensor],
        after_op: Callable[[], object] = lambda: None,
    ) -> Parts:
        """Runs the op, and backward if the mode says so. Returns all that is to be compared."""
        writes, program = Writes(inputs), self.job.program
        self.enter("op")

        def op_is_done() -> None:
            after_op()
            self.enter("backward" if program.mode == "backward" else "op")

        parts = self.program.call(device, inputs, op_is_done)
        as_result = writes.returned(parts) & self.reference.returned
        if written := sorted((self.written | writes.written()) - as_result):
            parts["inputs"] = {program.input_names[i]: inputs[i] for i in written}
        return parts


def abort() -> None:
    """For the conformance test. Dynamo calls it rather than trace it, because of the mark."""
    os.abort()


abort._dynamo_marked_constant = True  # type: ignore[attr-defined]


class Runtime(ABC):
    """An open device. It runs many jobs, one after another."""

    @abstractmethod
    def run(self, trial: OpTrial) -> Answer:
        """Makes the inputs, calls the op and reads all back, entering each stage as it goes.

        Raises what the compiler raises, or StaticInput.
        """

    def activity(self) -> Activity:
        """What the device did in the last run, after its producers. The run may have raised."""
        return Activity()

    def event_of(self, error: Exception) -> Event:
        """What an exception from `run` means."""
        return "out of memory" if tells_of_no_memory(describe(error)) else "raised"

    def message_of(self, error: Exception) -> str:
        """What an exception from `run` says. Failures with like first lines count as one cause."""
        return describe(error)

    def guard_at(self, error: Exception) -> str:
        """Where tracing needed the value of a size, if that is why `run` has raised."""
        return ""

    def stock_torch(self) -> AbstractContextManager[object]:
        """Undoes, for a run in eager PyTorch, whatever the compiler's import has patched."""
        return nullcontext()

    def start_job(self, job: Job) -> None:  # noqa: B027
        """Called before a job's first run."""

    def end_run(self, seen: Observation) -> None:  # noqa: B027
        """Called after each run, once nothing refers to its tensors."""

    def end_job(self) -> Residue:
        """What the job has left behind on the device."""
        return Residue()
