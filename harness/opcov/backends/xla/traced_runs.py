"""The runs behind `opcov explain`. Each wants a process of its own, and sets no verdict.

Every call is reported before its kernel runs, so the parent has the tree of a child that dies.
"""

import contextlib
import faulthandler
import os
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any

import torch
import torch_xla.core.xla_builder as xb

from opcov.backends.shown import shown, shown_arguments
from opcov.backends.xla import interpose
from opcov.backends.xla import private as xla
from opcov.backends.xla.calls import MAX_CALLS, AtenCall, Watch, calling_place, name_of
from opcov.backends.xla.reading import by_graph, to_host
from opcov.backends.xla.runtime import XlaRuntime, dispatcher_of, sync_if_asked
from opcov.core import places
from opcov.core.jobs import Job
from opcov.core.messages import describe
from opcov.isolation.channel import Channel
from opcov.oracle.loading import LoadedProgram
from opcov.oracle.nests import Parts


def trace(
    request: tuple[Job, list[int], str], runtime: XlaRuntime, channel: Channel
) -> dict[str, Any]:
    """Reports each call of one run.

    `request` has the job, the positions of the inputs that it writes, and a file for graphs.
    """
    job, written, graphs = request
    os.environ.update(XLA_SAVE_TENSORS_FILE=graphs, XLA_SAVE_TENSORS_FMT="hlo")
    faulthandler.dump_traceback_later(0.8 * job.timeout)  # for the Python line of a hang
    runtime.reseed()
    tracer = _Tracer(job, runtime, channel)
    _tell_of_computations(tracer.emit)
    try:
        value = tracer.run(runtime.device)
        tracer.account_for(None)
        tracer.emit({"stage": "read-back"})
        _read_back(job, value, tracer.inputs, written)
    except Exception as error:
        tracer.account_for(None)
        frames = places.of_frames(traceback.extract_tb(error.__traceback__))
        own, below = places.users_innermost(frames), places.in_libraries(frames)
        tracer.emit({"raised": describe(error), "place": own, "frames": below})
        with contextlib.suppress(Exception):  # the op may have raised before any graph ran
            tracer.emit({"inputs_hlo": interpose.hlo_of(tracer.inputs)})
    return {}


def _tell_of_computations(emit: Callable[[dict[str, Any]], None]) -> None:
    """A loop's body and condition are built apart, and may never become part of a graph."""
    build = xb.computation_from_module_proto

    def told(name: str, proto: bytes) -> Any:
        computation = build(name, proto)
        emit({"computation": f"// {name}\n{xb.get_computation_hlo(computation)}"})
        return computation

    xb.computation_from_module_proto = told


def _read_back(job: Job, parts: Parts, inputs: list[torch.Tensor], written: list[int]) -> None:
    if written:
        parts["inputs"] = {job.program.input_names[i]: inputs[i] for i in written}
    with dispatcher_of(job):
        for group in by_graph(parts):
            to_host(group)


class _Tracer(Watch):
    def __init__(self, job: Job, runtime: XlaRuntime, channel: Channel) -> None:
        super().__init__(job)
        self.counters, self.channel = runtime.counters, channel
        self._lock = threading.Lock()

    def emit(self, event: dict[str, Any]) -> None:
        with self._lock:  # backward has a thread of its own
            self.channel.emit(event | {"time": time.monotonic_ns()})

    def produced(self) -> None:
        self.counters.forget()
        self.emit({"stage": "op", "inputs": [shown(tensor, "xla") for tensor in self.inputs]})

    def account_for(self, number: int | None) -> None:
        """Charges a call with what the device has done since the last event."""
        fallbacks, syncs = self.counters.fallback_ops(), self.counters.executions()
        if fallbacks or syncs:
            self.counters.forget()
            self.emit({"within": number, "fallbacks": fallbacks, "syncs": syncs})

    def around(self, call: AtenCall, kernel: Callable[[], Any]) -> Any:
        with self.paused():
            self.account_for(call.parent)
            self.emit(
                {
                    "enter": call.number,
                    "parent": call.parent,
                    "op": name_of(call.op),
                    "arguments": shown_arguments(call.args, call.kwargs, "xla"),
                    "place": calling_place() if call.parent is None else None,
                    "backward_of": interpose.running_backward_of(),
                    "last": self.calls >= MAX_CALLS,
                }
            )
        try:
            result = kernel()
        except Exception as error:
            self.account_for(call.number)
            self.emit({"leave": call.number, "error": describe(error)})
            raise
        with self.paused():
            self.account_for(call.number)
            self.emit({"leave": call.number, "result": shown(result, "xla")})
        return result


def profile(
    request: tuple[Job, list[int] | None, str, bool], runtime: XlaRuntime, channel: Channel
) -> dict[str, Any]:
    """Makes one run under torch.profiler.

    `request` has the job, what it writes (None: read nothing back), a file, and record_shapes.
    """
    job, written, path, shapes = request
    program, (point,) = LoadedProgram(job), job.points
    raised = ""
    activities = [torch.profiler.ProfilerActivity.CPU]
    with torch.profiler.profile(activities=activities, record_shapes=shapes) as profiler:
        try:
            with torch.profiler.record_function("inputs"), xla.python_dispatcher():
                inputs = program.inputs(runtime.device, point.sizes, point.pads[0])
            with torch.profiler.record_function("op"), dispatcher_of(job):
                sync_if_asked(job)
                value = program.call(runtime.device, inputs)
            if written is not None:
                with torch.profiler.record_function("read-back"):
                    _read_back(job, value, inputs, written)
        except Exception as error:
            raised = describe(error)
    profiler.export_chrome_trace(path)
    return {"raised": raised}
