"""Every private torch and torch_xla name that verdicts rest on. They hold for 2.6 to 2.9."""

import gc
import os
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import compress
from typing import Any, cast

import torch
import torch_xla
from torch._dispatch.python import enable_python_dispatcher

_XLAC = torch_xla._XLAC
_GRAPH_HASH = re.compile(rb"Execution Analysis: +Graph Hash: (\w+)")
# Listed as a fallback, but it is how .item() reads a value: a sync.
_ITEM = "aten::_local_scalar_dense"
_PRODUCERS = ("xla::nonzero", "xla::masked_select", "xla::nms_kernel")
_RELEASE_WAITS = 10


def python_dispatcher() -> AbstractContextManager[object]:
    return cast(AbstractContextManager[object], enable_python_dispatcher())


def runtime_is_open() -> bool:
    return bool(_XLAC._xla_runtime_is_initialized())


def set_matmul_precision(precision: str) -> None:
    """Call it before the first graph; changing it later is unreliable."""
    _XLAC._xla_set_mat_mul_precision(precision)


def stock_of(patched: object) -> Any:
    """What importing torch_xla has replaced with this class or function, if anything."""
    return vars(patched).get("_orig")


def tensor_state(tensor: torch.Tensor) -> object:
    """Changes when a lazy tensor is written to, computed, or given a gradient or an attribute."""
    lazy = _XLAC._get_xla_tensor_debug_info(tensor)  # its id, its IR node and any data
    return lazy, tensor._version, tensor.is_leaf and tensor.grad is None, list(vars(tensor))


def read_together(tensors: list[torch.Tensor]) -> list[torch.Tensor]:
    """One graph for all, as a step that ends in a sync has. Each .cpu() would compile its own."""
    if len(tensors) == 1:
        return [tensors[0].cpu()]
    return list(_XLAC._xla_get_cpu_tensors([t.resolve_conj().resolve_neg() for t in tensors]))


@contextmanager
def asking_for_no_size() -> Iterator[None]:
    """Within it, an op's result is not wrapped, which would compile a graph to learn its size."""
    wrapping = torch._C.DispatchKeySet(torch._C.DispatchKey.Functionalize)
    with torch._C._DisablePythonDispatcher(), torch._C._ExcludeDispatchKeyGuard(wrapping):
        yield


def overwrite(tensor: torch.Tensor, value: torch.Tensor) -> None:
    """Gives a lazy tensor another's place in the graph, unseen by autograd."""
    _XLAC._replace_xla_tensor(tensor, value)


def hlo_digest(tensors: list[torch.Tensor]) -> int:
    try:
        pending = _XLAC._check_tensor_need_materialization(tensors)
        return hash(_XLAC._get_xla_tensors_hlo_proto(list(compress(tensors, pending))))
    except Exception:  # the read-back will raise it too, unless the cache hides it
        return 0


class Counters:
    """What the open device has done since `forget`."""

    def __init__(self) -> None:
        """Call it before the device opens."""
        # The compile count would do, but a warm cache hides it. This log names each graph run.
        self._log = os.memfd_create("graphs")
        os.environ["PT_XLA_DEBUG_LEVEL"] = "2"
        os.environ["PT_XLA_DEBUG_MAX_FRAME"] = "1"
        os.environ["PT_XLA_DEBUG_FILE"] = f"/proc/self/fd/{self._log}"
        self._live_before = 0

    def forget(self) -> None:
        self._live_before = self.live_tensors()
        _XLAC._clear_xla_counters()
        os.ftruncate(self._log, 0)

    def fallback_ops(self) -> list[str]:
        return sorted(set(_XLAC._get_executed_fallback_ops()) - {_ITEM})

    def ran_any(self, ops: Sequence[str]) -> bool:
        return any(map(_counter, ops))

    def executions(self) -> int:
        return _counter("CachedCompile") + _counter("UncachedCompile")

    def graphs(self) -> list[str]:
        """In order of execution."""
        log = os.pread(self._log, os.fstat(self._log).st_size, 0)
        return [found.decode() for found in _GRAPH_HASH.findall(log)]

    def live_tensors(self) -> int:
        return self._live_before + _counter("CreateXlaTensor") - _counter("DestroyXlaTensor")

    def released_all(self, kept: int = 0) -> bool:
        """But for `kept`. A lazy tensor that stays alive would join the next sync's graph."""
        for _ in range(_RELEASE_WAITS):
            if self.live_tensors() <= kept:
                return True
            time.sleep(0.001)  # backward's thread lets go of its own a moment late
            if self.live_tensors() > kept:
                gc.collect()
        return False

    def ran_producer(self) -> bool:
        return self.ran_any(_PRODUCERS)


def _counter(name: str) -> int:
    return _XLAC._xla_counter_value(name) or 0
