"""Takes the mode where a torch function mode does not go alone, and notes where it cannot go.

The private torch names here hold for 2.6 to 2.9.
"""

import importlib
import multiprocessing.process
import os
import sys
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import torch

from opcov.scan.calls.journal import Journal
from opcov.scan.calls.mode import CallMode


@contextmanager
def recording(journal: Journal) -> Iterator[CallMode]:
    mode = CallMode(journal)
    _stop_in_forks(weakref.ref(mode))
    with ExitStack() as stack:
        stack.enter_context(_new_threads(mode))
        stack.enter_context(_wrapped(torch.autograd, "_engine_run_backward", _backward(mode)))
        stack.enter_context(_wrapped(torch.nn.Parameter, "__new__", _parameter(mode)))
        vmap = importlib.import_module("torch._functorch.vmap")
        stack.enter_context(_wrapped(vmap, "_add_batch_dim", _vmapped(mode)))
        script = _blind_spot(mode, "TorchScript", "the calls inside it cannot be seen")
        for compiled in (torch._C.ScriptFunction, torch._C.ScriptMethod):
            stack.enter_context(_wrapped(compiled, "__call__", script))
        process = _blind_spot(mode, "Process.start", "the calls of another process are not seen")
        stack.enter_context(_wrapped(multiprocessing.process.BaseProcess, "start", process))
        stack.enter_context(mode)
        try:
            yield mode
        finally:
            mode.active = False


def _stop_in_forks(mode: "weakref.ref[CallMode]") -> None:
    """A DataLoader's workers inherit the mode, and must not write to the journal."""

    def stop() -> None:
        if alive := mode():
            alive.active = False

    os.register_at_fork(after_in_child=stop)


@contextmanager
def _new_threads(mode: CallMode) -> Iterator[None]:
    """The mode stack is per thread. A profile function is the one hook into a thread's start."""
    previous = threading.getprofile()

    def enter(*_: Any) -> None:
        sys.setprofile(previous)
        mode.__enter__()  # type: ignore[no-untyped-call]

    threading.setprofile(enter)
    try:
        yield
    finally:
        threading.setprofile(previous)


@contextmanager
def _wrapped(owner: Any, name: str, around: Callable[..., Any]) -> Iterator[None]:
    original = getattr(owner, name)
    setattr(owner, name, lambda *args, **kwargs: around(original, *args, **kwargs))
    try:
        yield
    finally:
        setattr(owner, name, original)


def _backward(mode: CallMode) -> Callable[..., Any]:
    """The mode is off inside backward(), where hooks, custom Functions and checkpoints run."""

    def around(original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        state, follower = mode.state, mode.follower
        before = state.busy, follower.in_backward
        state.busy, follower.in_backward = False, True
        try:
            if mode in torch.overrides._get_current_function_mode_stack():  # type: ignore[no-untyped-call]
                return original(*args, **kwargs)
            with mode:
                return original(*args, **kwargs)
        finally:
            state.busy, follower.in_backward = before

    return around


def _parameter(mode: CallMode) -> Callable[..., Any]:
    """A Parameter is made from its data without a call that the mode would see."""

    def around(original: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        parameter = original(*args, **kwargs)
        if mark := mode.follower.marks.get(args[1] if args[1:] else kwargs.get("data", parameter)):
            mode.follower.adopt(parameter, mark.shape)
        return parameter

    return around


def _vmapped(mode: CallMode) -> Callable[..., Any]:
    def around(original: Callable[..., Any], tensor: torch.Tensor, *args: Any) -> Any:
        if mode.follower.marks.get(tensor):
            mode.lose("torch.vmap", "a dynamic size is not followed into a mapped function")
        return original(tensor, *args)

    return around


def _blind_spot(mode: CallMode, op: str, reason: str) -> Callable[..., Any]:
    def around(original: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        mode.lose(op, reason)
        return original(*args, **kwargs)

    return around
