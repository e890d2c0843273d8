"""Puts a Python function around the kernels of the dispatcher.

The Python dispatcher asks for a kernel at every layer, on backward's thread too, and hands over
the real arguments. The hook stays until the process ends, so no verdict may come from a process
that has used it. The private names here hold for torch 2.6 to 2.9.
"""

import re
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
import torch_xla
from torch._C import DispatchKey
from torch._ops import OpOverload, get_cached_ops
from torch.utils._pytree import tree_map

# Outermost first. Shape inference on meta tensors meets none of them.
XLA_LAYERS = (DispatchKey.AutogradXLA, DispatchKey.Functionalize, DispatchKey.XLA)
HOST_LAYERS = (DispatchKey.AutogradCPU, DispatchKey.CPU)
# The only layer at which a factory such as ones() shows, for whatever device.
FACTORIES = DispatchKey.BackendSelect

# Called with the kernel, then with the op's own arguments.
Around = Callable[..., Any]
_GRAPH_BUILDERS = re.compile(
    r"/torch/(_higher_order_ops/|_dynamo/convert_frame)|/torch_xla/(experimental|_dynamo)/"
)
_stock_choice = OpOverload._get_dispatch


def interpose(
    choose: Callable[[OpOverload, DispatchKey], Around | None], python_kernels: bool
) -> None:
    """With no Python kernels, each op runs as it would without the Python dispatcher."""

    def kernel_of(op: OpOverload, key: DispatchKey) -> Any:
        registered = op.py_kernels
        op.py_kernels = registered if python_kernels else {}
        try:
            kernel = _stock_choice(op, key)
        finally:
            op.py_kernels = registered
        op._dispatch_cache.clear()  # or the dispatcher would not ask again
        # result_type has to tell a wrapped scalar from a tensor, which Python cannot pass on.
        around = None if op.overloadpacket is torch.ops.aten.result_type else choose(op, key)
        if around is None:
            return kernel
        return partial(around, kernel if callable(kernel) else partial(_native, op, kernel))

    OpOverload._get_dispatch = kernel_of  # type: ignore[method-assign,assignment]
    for op in get_cached_ops():  # type: ignore[no-untyped-call]
        op._dispatch_cache.clear()


def _native(op: OpOverload, key: DispatchKey, /, *args: Any, **kwargs: Any) -> Any:
    return op._op_dk(key, *rewrapped(op, args), **kwargs)


def rewrapped(op: OpOverload, args: tuple[Any, ...]) -> list[Any]:
    """A scalar that C++ wrapped in a tensor reaches Python bare, and few ops take it back so."""
    if torch._C._should_allow_numbers_as_tensors(op.overloadpacket.__name__):
        return list(args)
    return [
        tree_map(_as_tensor, value) if "Tensor" in str(formal.type) else value
        for formal, value in zip(op._schema.arguments, args, strict=False)
    ]


def _as_tensor(value: object) -> object:
    return torch.tensor(value) if isinstance(value, int | float | complex) else value


def running_backward_of() -> str:
    """The name of the autograd node that this thread is in, if any."""
    node = torch._C._current_autograd_node()
    return node.name() if node is not None else ""


def only_building_a_graph() -> bool:
    """Inside while_loop, scan or torch.compile, tensors are stand-ins with no values."""
    frames = traceback.walk_stack(None)
    return any(_GRAPH_BUILDERS.search(frame.f_code.co_filename) for frame, _ in frames)


def frozen(tensor: torch.Tensor) -> torch.Tensor:
    """The tensor as it is now, whatever is written to it later. Runs nothing on the device."""
    if tensor.device.type != "xla":
        return tensor.detach().clone()
    if torch._is_functional_tensor(tensor):
        torch._sync(tensor)  # type: ignore[attr-defined,no-untyped-call]
        tensor = torch._from_functional_tensor(tensor)
    # Some kernels, batch_norm's among them, write to the tensor inside the wrapper.
    with torch._C._DisablePythonDispatcher():
        copy: torch.Tensor = torch.ops.aten.clone.default._op_dk(DispatchKey.XLA, tensor)
    return torch._from_functional_tensor(copy) if torch._is_functional_tensor(copy) else copy


def thawed(tensor: torch.Tensor) -> torch.Tensor:
    """A frozen tensor in the wrapper that a program's own tensors have."""
    return torch._to_functional_tensor(tensor) if tensor.device.type == "xla" else tensor


def hlo_of(tensors: list[torch.Tensor]) -> str:
    return str(torch_xla._XLAC._get_xla_tensors_hlo(tensors))
