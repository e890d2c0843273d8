"""Starts the recording, also where a torch function mode does not go alone.

The private torch names here hold for 2.6 to 2.9.
"""

import importlib.machinery
import linecache
import multiprocessing.process
import os
import sys
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from typing import Any

import torch

from opcov.scan.calls.function_mode import CallMode
from opcov.scan.calls.journal import Journal


@contextmanager
def recording(journal: Journal, *, list_reads: bool = False) -> Iterator[CallMode]:
    """Records the block's calls. `list_reads` also notes where numbers are read from tensors."""
    mode = CallMode(journal, list_reads)
    tracker, alive, profile = mode.tracker, weakref.ref(mode), threading.getprofile()
    # A DataLoader's workers inherit the mode, and must not write to the journal.
    os.register_at_fork(after_in_child=lambda: setattr(m, "active", False) if (m := alive()) else 0)

    def in_new_thread(*_: Any) -> None:
        """Enters the mode in a new thread. A profile function is the one hook into its start."""
        sys.setprofile(profile)
        mode.__enter__()  # type: ignore[no-untyped-call]

    def backward(original: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Keeps the mode on inside backward(), where hooks, Functions and checkpoints run."""
        before = mode.state.busy, tracker.in_backward
        mode.state.busy, tracker.in_backward = False, True
        entered = mode in torch.overrides._get_current_function_mode_stack()  # type: ignore[no-untyped-call]
        try:
            with nullcontext() if entered else mode:
                return original(*args, **kwargs)
        finally:
            mode.state.busy, tracker.in_backward = before

    def parameter(original: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Follows a size into a Parameter, which is made without a call that the mode sees."""
        made, data = original(*args, **kwargs), args[1] if args[1:] else kwargs.get("data")
        if data in tracker.known:
            tracker.adopt(made, tracker.known[data].shape)
        return made

    def loading(original: Callable[..., Any], loader: Any, name: str) -> Any:
        linecache.checkcache(loader.path)
        tracker.sources.hold([loader.path])
        return original(loader, name)

    def unseen(op: str, reason: str, *, if_dynamic: bool = False) -> Callable[..., Any]:
        def around(original: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
            if not if_dynamic or args[0] in tracker.known:
                mode.cannot_follow(op, reason)
            return original(*args, **kwargs)

        return around

    script = unseen("TorchScript", "the calls inside it cannot be seen")
    process = unseen("Process.start", "the calls of another process are not seen")
    mapped = unseen("torch.vmap", "a size is not followed into a mapped function", if_dynamic=True)
    with ExitStack() as stack:
        for owner, name, around in [
            (torch.autograd, "_engine_run_backward", backward),
            (torch.nn.Parameter, "__new__", parameter),
            (importlib.machinery.SourceFileLoader, "get_code", loading),
            (importlib.import_module("torch._functorch.vmap"), "_add_batch_dim", mapped),
            (torch._C.ScriptFunction, "__call__", script),
            (torch._C.ScriptMethod, "__call__", script),
            (multiprocessing.process.BaseProcess, "start", process),
        ]:
            stack.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, _wrapped(getattr(owner, name), around))
        threading.setprofile(in_new_thread)
        stack.callback(threading.setprofile, profile)
        stack.callback(setattr, mode, "active", False)
        yield stack.enter_context(mode)


def _wrapped(original: Callable[..., Any], around: Any) -> Callable[..., Any]:
    return lambda *args, **kwargs: around(original, *args, **kwargs)
