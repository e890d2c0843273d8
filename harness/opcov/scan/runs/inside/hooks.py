"""The places where a run takes hold of torch. The private names hold for 2.6 to 2.9."""

import atexit
import functools
import sys
import threading
from collections.abc import Callable
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

unseen: Callable[[], Any] = torch._C.DisableTorchFunction  # a block that no mode sees


def wrap(owner: Any, name: str, around: Callable[..., Any]) -> None:
    """Replaces a function with `around`, which gets the original and then the arguments."""
    original = getattr(owner, name)

    @functools.wraps(original)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        return around(original, *args, **kwargs)

    setattr(owner, name, wrapper)


def around_modules(around: Callable[..., Any]) -> None:
    """Wraps each call of a module. A global forward hook would not see keywords."""
    wrap(torch.nn.Module, "_call_impl", around)


def around_moves(around: Callable[..., Any]) -> None:
    wrap(torch.nn.Module, "_apply", around)


def around_batches(around: Callable[..., Any]) -> None:
    wrap(torch.utils.data.dataloader._BaseDataLoaderIter, "__next__", around)


def in_backward() -> bool:
    return torch._C._current_graph_task_id() != -1


def version(tensor: torch.Tensor) -> int:
    """Goes up with each write in place."""
    return 0 if tensor.is_inference() else tensor._version


def move_in_place(tensor: torch.Tensor, device: torch.device) -> None:
    """Keeps the object, which an optimizer or another module may hold."""
    moved = tensor.detach().to(device).requires_grad_(tensor.requires_grad)
    torch._C._swap_tensor_impl(tensor, moved)


def _name_of(func: Any) -> str:
    """The name of a function, a method or an attribute that a mode is given."""
    name = getattr(func, "__name__", "")
    return getattr(func.__self__, "__name__", name) if name == "__get__" else name


class _Calling(TorchFunctionMode):
    def __init__(self, call: Callable[..., Any]) -> None:
        super().__init__()
        self._call = call

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return self._call(func, _name_of(func), args, kwargs or {})


def on_each_call(call: Callable[[Any, str, Any, Any], Any]) -> None:
    """Has `call` make each torch call, from now on and in every new thread."""
    mode = _Calling(call)

    def start(original: Callable[..., None], thread: threading.Thread) -> None:
        torch._C._push_on_torch_function_stack(mode)
        original(thread)

    torch._C._push_on_torch_function_stack(mode)
    wrap(threading.Thread, "_bootstrap_inner", start)


def forget_exit_hooks() -> None:
    """Drops the exit hooks that a fork has from its parent."""
    atexit._clear()


def finish_program() -> None:
    """What Python does at exit before it tears itself down."""
    threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()
    sys.stdout.flush()
