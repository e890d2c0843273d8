"""Runs one point of a job, and sees its aten calls as a tree."""

import itertools
import sys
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
from opcov.core.facts import Job
from opcov.oracle.nests import mapped
from opcov.oracle.reference import HOST, PROGRAM_FILE, LoadedProgram

MAX_CALLS = 20_000
_SHORT_DTYPES = {"float": "f", "bfloat": "bf", "int": "i", "uint": "u", "complex": "c"}
_ARGUMENT_CHARACTERS = 60
_BOILERPLATE = ("layout", "pin_memory")


@dataclass
class Call:
    number: int  # the same in each run of the program
    parent: int | None
    op: Any
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


class _Thread(threading.local):
    def __init__(self) -> None:
        self.stack: list[Call] = []
        self.paused = False


class Watch:
    """An op that passes down through several layers is one call."""

    device_type = "xla"
    layers: Sequence[Any] = interpose.XLA_LAYERS

    def __init__(self, job: Job) -> None:
        if job.may_leak:
            sys.path.append(job.import_path)
        self.job, self.program = job, LoadedProgram(job)
        self.inputs: list[torch.Tensor] = []
        self.calls = 0
        self._numbers = itertools.count()
        self._thread = _Thread()
        self._watching = False

    def around(self, call: Call, kernel: Callable[[], Any]) -> Any:
        raise NotImplementedError

    def produced(self) -> None:
        """The inputs are there, and the op is about to run."""

    def run(self, device: torch.device) -> Any:
        """The producers are watched only where they are what is under test."""
        job, (point,) = self.job, self.job.points
        on_xla, mode = device != HOST, job.program.mode
        with self._watch(job.control == "producer", python_kernels=on_xla):
            self.inputs = self.program.inputs(device, point, point.pads[0])
        self.produced()
        # The profiler adds nothing to a tree, and eager PyTorch has no sync.
        around_op = mode == "backward" or (mode == "synced" and on_xla)
        with self._watch(True, python_kernels=on_xla and mode != "no_dispatcher"):
            return self.program.call(device, self.inputs, "run" if around_op else "op")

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
        stack.append(Call(next(self._numbers), parent, op, args, kwargs))
        self.calls += 1
        try:
            return self.around(stack[-1], partial(kernel, *args, **kwargs))
        finally:
            stack.pop()


def program_line() -> int | None:
    frames = traceback.walk_stack(None)
    return next((line for frame, line in frames if frame.f_code.co_filename == PROGRAM_FILE), None)


def name_of(op: Any) -> str:
    return f"{op.namespace}::{op.overloadpacket.__name__}"


class _Text(str):
    def __repr__(self) -> str:
        return self


def shown(value: Any) -> str:
    """Such as `f32[<=10, 2]`. Reads no value and no dynamic size, so it disturbs nothing."""
    text = repr(mapped(lambda leaf: _Text(_shown_leaf(leaf)), value))
    return text if len(text) <= _ARGUMENT_CHARACTERS else text[: _ARGUMENT_CHARACTERS - 3] + "..."


def shown_arguments(call: Call) -> str:
    given = {name: value for name, value in call.kwargs.items() if name not in _BOILERPLATE}
    named = (f"{name}={shown(value)}" for name, value in given.items())
    return ", ".join([*map(shown, call.args), *named])


def _shown_leaf(leaf: Any) -> str:
    try:
        if not isinstance(leaf, torch.Tensor):
            return str(leaf).removeprefix("torch.")
        name = str(leaf.dtype).removeprefix("torch.")
        kind = name.rstrip("0123456789")
        dtype = _SHORT_DTYPES.get(kind, kind) + name[len(kind) :]
        where = "" if leaf.device.type == "xla" else f"{leaf.device.type}:"
        return f"{where}{dtype}[{', '.join(map(str, leaf.shape))}]"
    except Exception:  # some tensors have no shape to give
        return "?"
