"""Undoes what importing torch_xla does to torch, for runs that must be stock eager PyTorch."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from torch import nn

from opcov.backends.xla.private import stock_of

_XLA_CLIP = nn.utils.clip_grad_norm_
_XLA_GRU: Any = nn.GRU  # from 2.8 a subclass of the stock one, with a forward() of its own
_XLA_FORWARD = _XLA_GRU.forward


def _clip(*args: Any, **kwargs: Any) -> Any:
    """A module that binds this as it is imported gets torch_xla's once the context has ended."""
    stock = nn.utils.clip_grad_norm_ is _clip
    return ((stock and stock_of(_XLA_CLIP)) or _XLA_CLIP)(*args, **kwargs)


@contextmanager
def stock_torch() -> Iterator[None]:
    nn.utils.clip_grad_norm_ = _clip
    if stock := stock_of(_XLA_GRU):
        _XLA_GRU.forward = stock.forward
    try:
        yield
    finally:
        nn.utils.clip_grad_norm_, _XLA_GRU.forward = _XLA_CLIP, _XLA_FORWARD
