"""Runs programs through torch.export, decomposed to Core ATen."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

import torch

from opcov.backends.runtime import OpTrial
from opcov.backends.traced import shortcuts
from opcov.backends.traced.runtime import TracedRuntime, Whole
from opcov.core.jobs import Job


class _AsExportTraces:
    """Non-strict export runs the Python as it is, with fake tensors."""

    def __init__(self, runtime: TracedRuntime) -> None:
        self.started, self.ended, self._runtime = runtime.started, runtime.ended, runtime

    def produced(self, inputs: list[torch.Tensor]) -> None:
        self._runtime.produced(lambda position, axis: inputs[position].shape[axis])


class ExportRuntime(TracedRuntime):
    def __init__(self) -> None:
        super().__init__()
        self._exported: Any = None

    def start_job(self, job: Job) -> None:
        super().start_job(job)
        self._exported = None

    def call_whole(self, trial: OpTrial, op: Any, held: Sequence[Any], data: Sequence[Any]) -> Any:
        # An exported program keeps the modules that it was made from, and each run has new ones.
        if self._exported is None or held:
            whole = Whole(trial, op, held, _AsExportTraces(self))
            program = torch.export.export(whole, tuple(data), strict=False)
            with shortcuts.no_new_ops() if trial.job.self_contained else nullcontext():
                self._exported = self.lowered(program).module()
        answer = self._exported(*data)
        for name, buffer in held[0].named_buffers() if held else ():
            buffer.data = self._exported.get_buffer(f"held.{name}").data
        return answer

    def lowered(self, program: Any) -> Any:
        self.note_graph(program.graph)
        return program.run_decompositions()
