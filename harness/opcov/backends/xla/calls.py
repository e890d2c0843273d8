"""Runs one point of a job, and sees its aten calls as a tree."""

import itertools
import linecache
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch

from opcov.backends.xla import interpose
from opcov.backends.xla import private as xla
from opcov.backends.xla.runtime import sync_if_asked
from opcov.core.jobs import Job
from opcov.core.places import Place, is_the_users
from opcov.oracle.loading import HOST, LoadedProgram
from opcov.oracle.nests import Parts

MAX_CALLS = 20_000


@dataclass
class AtenCall:
    number: int  # the same in each run of the program
    parent: int | None
    op: Any
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


class _Thread(threading.local):
    def __init__(self) -> None:
        self.stack: list[AtenCall] = []
        self.paused = False


class Watch:
    """Runs a program, and calls `around` for each op, once however many layers it passes."""

    device_type = "xla"
    layers: Sequence[Any] = interpose.XLA_LAYERS

    def __init__(self, job: Job) -> None:
        self.job, self.program = job, LoadedProgram(job)
        self.inputs: list[torch.Tensor] = []
        self.calls = 0
        self._numbers = itertools.count()
        self._thread = _Thread()
        self._watching = False

    def around(self, call: AtenCall, kernel: Callable[[], Any]) -> Any:
        raise NotImplementedError

    def produced(self) -> None:
        """The inputs are there, and the op is about to run."""

    def run(self, device: torch.device) -> Parts:
        """Runs the job's one point. The producers are watched only where they are under test."""
        job, (point,) = self.job, self.job.points
        on_xla, mode = device != HOST, job.program.mode
        with self._watch(job.control == "producer", python_kernels=on_xla):
            self.inputs = self.program.inputs(device, point.sizes, point.pads[0])
        self.produced()
        with self._watch(True, python_kernels=on_xla and mode != "no_dispatcher"):
            if on_xla:  # a profiler would add nothing
                sync_if_asked(job)
            return self.program.call(device, self.inputs)

    @contextmanager
    def _watch(self, watching: bool, *, python_kernels: bool) -> Iterator[None]:
        interpose.interpose(self._choose, python_kernels)
        self._watching = watching
        try:
            with xla.python_dispatcher():
                yield
        finally:
            self._watching = False

    @contextmanager
    def paused(self) -> Iterator[None]:
        before, self._thread.paused = self._thread.paused, True
        try:
            yield
        finally:
            self._thread.paused = before

    def _choose(self, op: Any, key: Any) -> interpose.Around | None:
        if not self._watching or self._thread.paused or self.calls >= MAX_CALLS:
            return None
        stack = self._thread.stack
        if key == interpose.FACTORIES and not stack:
            return partial(self._enter_factory, op)
        if key not in self.layers or op.namespace in ("prims", "profiler"):
            return None
        return None if stack and stack[-1].op is op else partial(self._enter, op)

    def _enter_factory(self, op: Any, kernel: Any, /, *args: Any, **kwargs: Any) -> Any:
        if getattr(kwargs.get("device"), "type", None) != self.device_type:
            return kernel(*args, **kwargs)
        return self._enter(op, kernel, *args, **kwargs)

    def _enter(self, op: Any, kernel: Any, /, *args: Any, **kwargs: Any) -> Any:
        stack = self._thread.stack
        parent = stack[-1].number if stack else None
        stack.append(AtenCall(next(self._numbers), parent, op, args, kwargs))
        self.calls += 1
        try:
            return self.around(stack[-1], partial(kernel, *args, **kwargs))
        finally:
            stack.pop()


def calling_place() -> Place | None:
    """The innermost line of the user's that is running in this thread."""
    for frame, line in traceback.walk_stack(None):
        if is_the_users(file := frame.f_code.co_filename):
            return Place(file, line, frame.f_code.co_name, linecache.getline(file, line).strip())
    return None


def name_of(op: Any) -> str:
    return f"{op.namespace}::{op.overloadpacket.__name__}"
