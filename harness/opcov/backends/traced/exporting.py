"""Runs programs through torch.export, decomposed to Core ATen."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any
from unittest import mock

import torch
from torch.fx.experimental.proxy_tensor import get_proxy_mode

from opcov.backends.runtime import OpTrial
from opcov.backends.traced import shortcuts
from opcov.backends.traced.runtime import TracedRuntime, Whole
from opcov.core.jobs import Job


class _AsExportTraces:
    """Non-strict export runs the Python as it is, with fake tensors."""

    def __init__(self, runtime: TracedRuntime) -> None:
        self.ended, self._runtime = runtime.ended, runtime

    def started(self) -> None:
        mode: Any = get_proxy_mode()
        self._runtime.started(mode.tracer.graph if mode else torch.fx.Graph())

    def produced(self, inputs: list[torch.Tensor]) -> None:
        self._runtime.produced(lambda position, axis: inputs[position].shape[axis])


class ExportRuntime(TracedRuntime):
    def __init__(self) -> None:
        super().__init__()
        self._exported: Any = None
        self._tell: Callable[[str, str], None] | None = None

    def start_job(self, job: Job) -> None:
        super().start_job(job)
        self._exported = None

    def call_whole(self, trial: OpTrial, op: Any, held: Sequence[Any], data: Sequence[Any]) -> Any:
        # An exported program keeps the modules that it was made from, and each run has new ones.
        if self._exported is None or held:
            with shortcuts.while_exporting() if trial.job.self_contained else nullcontext():
                self._exported = self._export(Whole(trial, op, held, _AsExportTraces(self)), data)
        answer = self._exported(*data)
        for name, buffer in held[0].named_buffers() if held else ():
            buffer.data = self._exported.get_buffer(f"held.{name}").data
        return answer

    def _export(self, module: torch.nn.Module, data: Sequence[Any]) -> Any:
        return self._lower(torch.export.export(module, tuple(data), strict=False), data)

    def _lower(self, program: Any, data: Sequence[Any]) -> Any:
        core = program.run_decompositions()
        if self._tell:
            self._tell("core_aten.txt", str(core))
        return core.module()

    def compiled(self, module: torch.nn.Module) -> Callable[..., Any]:
        return lambda *data: self._export(module, data)(*data)

    def in_place_of_compiler(self, compiler: Callable[..., Any]) -> AbstractContextManager[object]:
        def lower(program: Any, data: Sequence[Any]) -> Any:
            return compiler(program.module(), data)

        return mock.patch.object(self, "_lower", lower)

    def telling_code(self, tell: Callable[[str, str], None]) -> AbstractContextManager[object]:
        return mock.patch.object(self, "_tell", tell)
