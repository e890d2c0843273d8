"""Names the aten ops that a traced case reaches: in eager PyTorch, and once they are decomposed."""

import contextlib
from functools import cache
from typing import Any

import torch
from torch._C._profiler import _RecordFunctionFast  # unlike record_function, it is no op itself
from torch.profiler import ProfilerActivity, profile
from torch.utils._python_dispatch import TorchDispatchMode

from opcov.core.jobs import Job
from opcov.core.names import out_of_place
from opcov.isolation.channel import Channel
from opcov.oracle.loading import HOST, LoadedProgram

_OP = "the op"


@cache
def _decompositions() -> dict[Any, Any]:
    from torch._inductor.decomposition import select_decomp_table

    return {**torch._decomp.core_aten_decompositions(), **select_decomp_table()}


class _AlsoDecomposing(TorchDispatchMode):
    """Runs each op's decomposition too, for the profiler to see, and discards its result."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._within: list[Any] = []

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func in _decompositions() and not (func._schema.is_mutable or func in self._within):
            self._within.append(func)
            with contextlib.suppress(Exception), self:
                _decompositions()[func](*args, **(kwargs or {}))
            self._within.pop()
        return func(*args, **(kwargs or {}))


def reached(job: Job, runtime: object, channel: Channel) -> dict[str, Any]:
    """Runs the job's one point. The ops that make its inputs and its seed do not count."""
    (point,) = job.points
    _decompositions()  # or its import would be profiled
    with profile(activities=[ProfilerActivity.CPU]) as profiler, contextlib.suppress(Exception):
        program = LoadedProgram(job)
        inputs = program.inputs(HOST, point.sizes, point.pads[0])
        with _AlsoDecomposing(), contextlib.ExitStack() as marked:
            marked.enter_context(_RecordFunctionFast(_OP))
            program.call(HOST, inputs, after_op=marked.close)
    for name in {event.name for event in profiler.events() or () if _is_under_test(event)}:
        channel.emit({"op": out_of_place(name.removeprefix("aten::")), "dynamic": False})
    return {"raised": "", "unfit": False}


def _is_under_test(event: Any) -> bool:
    outermost = event
    while outermost.cpu_parent:
        outermost = outermost.cpu_parent
    return bool(event.name.startswith("aten::") and outermost.name.startswith((_OP, "autograd::")))
