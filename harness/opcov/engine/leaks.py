"""Notices, and where it can undoes, what a spec leaves behind in the process."""

import operator
import os
import sys
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from importlib.machinery import SourceFileLoader
from types import ModuleType
from typing import Any
from unittest import mock

import torch
import torch.nn.functional as F


def _environment() -> dict[bytes, bytes]:
    values = dict(os.environb._data)  # type: ignore[attr-defined]  # 50 times faster than items()
    values.pop(b"TORCHINDUCTOR_CACHE_DIR", None)  # torch.compile sets it on first use
    return values


def _set_environment(values: dict[bytes, bytes]) -> None:
    os.environb.clear()
    os.environb.update(values)


def _dispatch_state() -> tuple[object, ...]:
    """These private names hold for torch 2.6 to 2.9."""
    return (
        torch._C._dispatch_tls_local_include_set().raw_repr(),
        torch._C._dispatch_tls_local_exclude_set().raw_repr(),
        torch._C._len_torch_function_stack(),
        torch._C._len_torch_dispatch_stack(),
    )


# What it is called, how to read it, and how to put it back.
_SETTINGS: list[tuple[str, Callable[[], Any], Callable[[Any], object] | None]] = [
    ("grad mode", torch.is_grad_enabled, torch.set_grad_enabled),
    ("the default dtype", torch.get_default_dtype, torch.set_default_dtype),
    ("the environment", _environment, _set_environment),
    ("the working folder", os.getcwd, os.chdir),
    ("anomaly detection", torch.is_anomaly_enabled, torch.set_anomaly_enabled),
    ("deterministic mode", torch.are_deterministic_algorithms_enabled, None),
    (
        "the default device or another mode",
        _dispatch_state,
        lambda _: torch.set_default_device(None),
    ),
    ("the running threads", threading.active_count, None),
]
_NAMESPACES: dict[str, Any] = {
    "torch": torch,
    "torch.nn": torch.nn,
    "torch.nn.functional": F,
    "torch.linalg": torch.linalg,
    "torch.Tensor": torch.Tensor,
}
_ABSENT = object()


class ProcessState:
    """The settings and namespaces of the process, as they were when this was made."""

    def __init__(self) -> None:
        self._settings = [read() for _, read, _ in _SETTINGS]
        self._namespaces = {name: dict(vars(owner)) for name, owner in _NAMESPACES.items()}
        self._modules = len(sys.modules)

    def imported_more(self) -> bool:
        """An import is no fault, but it can register kernels that later cases would then see."""
        return len(sys.modules) != self._modules

    def sparing_imports(self) -> AbstractContextManager[object]:
        """What a module sets up as it is imported must stay: its code will not run again."""
        execute = SourceFileLoader.exec_module

        def watched(loader: SourceFileLoader, module: ModuleType) -> None:
            before = ProcessState()
            execute(loader, module)
            self._adopt(before, ProcessState())

        return mock.patch.object(SourceFileLoader, "exec_module", watched)

    def _adopt(self, before: "ProcessState", after: "ProcessState") -> None:
        for index, (old, new) in enumerate(zip(before._settings, after._settings, strict=True)):
            if old != new:
                self._settings[index] = new
        for name, kept in self._namespaces.items():
            old, new = before._namespaces[name], after._namespaces[name]
            kept |= {key: value for key, value in new.items() if old.get(key, _ABSENT) is not value}
            for key in old.keys() - new.keys():
                kept.pop(key, None)

    def restore(self) -> set[str]:
        """Returns the names of what had changed."""
        changed = set()
        for (name, read, write), value in zip(_SETTINGS, self._settings, strict=True):
            if read() != value:
                changed.add(name)
                if write:
                    write(value)
        for name, owner in _NAMESPACES.items():
            before, now = self._namespaces[name], vars(owner)
            if len(now) == len(before) and all(map(operator.is_, now.values(), before.values())):
                continue
            for key in [k for k, v in now.items() if before.get(k, _ABSENT) is not v]:
                if key in before:
                    changed.add(f"{name}.{key}")
                    setattr(owner, key, before[key])
                elif not key.startswith("__") and not isinstance(now[key], ModuleType):
                    changed.add(f"{name}.{key}")
                    delattr(owner, key)
            for key in before.keys() - now.keys():
                changed.add(f"{name}.{key}")
                setattr(owner, key, before[key])
        return changed
