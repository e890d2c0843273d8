"""Leaves out bookkeeping that torch repeats for every graph, and that no graph depends on.

Each name is private, and a release that lacks one is only slower.
"""

import contextlib
import importlib
import pkgutil
from typing import Any
from unittest import mock

# The first times Dynamo's guards for a log, and the second describes a cache key for one.
_FOR_LOGS: dict[str, Any] = {
    "torch._dynamo.guards.profile_guard_manager": lambda *_: 0.0,
    "torch._inductor.codecache.FxGraphCachePickler.debug_lines": lambda *_: [],
}
# Imported on first use otherwise. A worker that has imported anything is not used again.
_LATE_IMPORTS = (
    "sympy.physics.units",
    "torch._functorch._activation_checkpointing.remat_using_tags_for_fwd_loss_bwd_graph_pass",
    "torch.distributed.tensor.experimental",
    "torch.optim",
)


def take() -> None:
    """Call it in the fork server."""
    for name, cheap in _FOR_LOGS.items():
        with contextlib.suppress(AttributeError, ImportError):
            mock.patch(name, cheap).start()
    for name in _LATE_IMPORTS:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)


def no_new_ops() -> contextlib.AbstractContextManager[object]:
    """Export lists all ops some sixty times for each program. Once is enough, if it adds none."""
    name = "torch._export.utils._materialize_cpp_cia_ops"
    try:
        pkgutil.resolve_name(name)
    except (AttributeError, ImportError):
        return contextlib.nullcontext()
    return mock.patch(name, lambda: None)
