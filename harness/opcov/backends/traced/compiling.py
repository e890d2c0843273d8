"""Runs programs through torch.compile."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any
from unittest import mock

import torch
from torch._dynamo.comptime import comptime

from opcov.backends.runtime import OpTrial
from opcov.backends.traced.runtime import TracedRuntime, Whole
from opcov.core.errors import CannotRun
from opcov.core.jobs import Job

_tracing: TracedRuntime  # Dynamo calls back into plain functions only


def _started(context: Any) -> None:
    _tracing.started(context.graph())


def _produced(context: Any) -> None:
    inputs = context.get_local("inputs")._i_will_not_complain_if_bc_breaks_VariableTracker().items
    _tracing.produced(lambda i, axis: inputs[i].as_proxy().node.meta["example_value"].shape[axis])


def _ended(context: Any) -> None:
    _tracing.ended()


class _AsDynamoTraces:
    """`comptime` runs a function while Dynamo traces, and leaves nothing in the graph."""

    @staticmethod
    def started() -> None:
        comptime(_started)

    @staticmethod
    def produced(inputs: list[torch.Tensor]) -> None:
        comptime(_produced)

    @staticmethod
    def ended() -> None:
        comptime(_ended)


def configure_dynamo() -> None:
    """A repro sets the first two as well."""
    config: Any = torch._dynamo.config
    config.capture_dynamic_output_shape_ops = config.capture_scalar_outputs = True
    # A class that a spec defines is new in each run, and Dynamo then traces again.
    config.cache_size_limit = config.accumulated_cache_size_limit = 10_000


class CompileRuntime(TracedRuntime):
    def __init__(self, compiler: str) -> None:
        super().__init__()
        self.compiler: Any = compiler
        try:
            torch._dynamo.lookup_backend(compiler)
        except torch._dynamo.exc.InvalidBackend:
            known = ", ".join(torch._dynamo.list_backends(exclude_tags=()))
            remedy = f"To fix: install the package that registers it, or choose one of: {known}"
            raise CannotRun(f"Dynamo has no backend {compiler!r}. {remedy}") from None
        except ImportError as error:
            remedy = "To fix: install what it lacks"
            raise CannotRun(f"{compiler} cannot be imported: {error}. {remedy}") from None
        self._compiled: Any = None

    def start_job(self, job: Job) -> None:
        super().start_job(job)
        self._compiled = None

    def call_whole(self, trial: OpTrial, op: Any, held: Sequence[Any], data: Sequence[Any]) -> Any:
        global _tracing
        _tracing = self
        self._compiled = self._compiled or self.compiled(Whole.forward)
        return self._compiled(Whole(trial, op, held, _AsDynamoTraces), *data)

    def compiled(self, module: Any) -> Callable[..., Any]:
        return torch.compile(module, backend=self.compiler, fullgraph=True)

    def in_place_of_compiler(self, compiler: Callable[..., Any]) -> AbstractContextManager[object]:
        return mock.patch.object(self, "compiler", compiler)
