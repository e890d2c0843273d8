"""Leaves out bookkeeping that torch repeats for every graph, and that no graph depends on.

Each name is private, and a release that lacks one is only slower.
"""

import contextlib
import gc
import importlib
from collections.abc import Iterator
from functools import cache, partial
from typing import Any
from unittest import mock

import torch
from torch._higher_order_ops.utils import autograd_not_implemented

# They time Dynamo's guards, describe a cache key and print each graph, for logs that are off.
_FOR_LOGS: dict[str, Any] = {
    "torch._dynamo.guards.profile_guard_manager": lambda *_: 0.0,
    "torch._inductor.codecache.FxGraphCachePickler.debug_lines": lambda *_: [],
    "torch._logging._internal.trace_log.handlers": [],
}
# Imported on first use otherwise. A worker that has imported anything is not used again.
_LATE_IMPORTS = (
    "sympy.physics.units",
    "torch._functorch._activation_checkpointing.remat_using_tags_for_fwd_loss_bwd_graph_pass",
    "torch._inductor.choices",
    "torch.distributed.tensor.experimental",
    "torch.optim",
)


def take() -> None:
    """Call it in the fork server."""
    gc.set_threshold(100_000)  # tracing makes objects by the million, and keeps most to its end
    for name, cheap in _FOR_LOGS.items():
        with contextlib.suppress(AttributeError, ImportError):
            mock.patch(name, cheap).start()
    for name in _LATE_IMPORTS:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)


@contextlib.contextmanager
def while_exporting() -> Iterator[None]:
    """For a program that registers no op of its own."""
    with contextlib.ExitStack() as stack:
        for name, cheap in _FOR_EXPORT.items():
            with contextlib.suppress(AttributeError, ImportError):
                stack.enter_context(mock.patch(name, cheap))
        yield


_PYTHON = torch._C.DispatchKey.Python
_stock_py_impl = torch._ops.OperatorBase.py_impl


def _py_impl(op: Any, key: Any) -> Any:
    """As the stock one, less the type annotations that it evaluates on every call."""
    if type(key) is torch._C.DispatchKey and key != _PYTHON and key not in op.py_kernels:
        return partial(_register, op, key)
    return _stock_py_impl(op, key)


def _register(op: Any, key: Any, kernel: Any) -> Any:
    op.py_kernels[key] = kernel
    op._dispatch_cache.clear()
    return kernel


# Each decomposition lists all ops some sixty times, and registers ten thousand kernels.
_FOR_EXPORT: dict[str, Any] = {
    "torch._export.utils._materialize_cpp_cia_ops": lambda: None,
    "torch._ops.OperatorBase.py_impl": _py_impl,
    "torch.export.exported_program.autograd_not_implemented": cache(autograd_not_implemented),
}
