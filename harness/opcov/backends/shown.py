"""Spells an op's arguments and results for the tree that `opcov explain` prints."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch.utils._pytree import tree_map

_SHORT_DTYPES = {"float": "f", "bfloat": "bf", "int": "i", "uint": "u", "complex": "c"}
_ARGUMENT_CHARACTERS = 60
_BOILERPLATE = ("layout", "pin_memory")


class _Text(str):
    def __repr__(self) -> str:
        return self


def shown(value: Any, device: str) -> str:
    """Such as `f32[<=10, 2]`. Reads no value and no dynamic size, so it disturbs nothing.

    A tensor that is not on the `device` type says where it is.
    """
    text = repr(tree_map(lambda leaf: _Text(_shown_leaf(leaf, device)), value))
    return text if len(text) <= _ARGUMENT_CHARACTERS else text[: _ARGUMENT_CHARACTERS - 3] + "..."


def shown_arguments(args: Sequence[Any], kwargs: Mapping[str, Any], device: str) -> str:
    given = {name: value for name, value in kwargs.items() if name not in _BOILERPLATE}
    named = (f"{name}={shown(value, device)}" for name, value in given.items())
    return ", ".join([*(shown(each, device) for each in args), *named])


def _shown_leaf(leaf: Any, device: str) -> str:
    try:
        if not isinstance(leaf, torch.Tensor):
            return str(leaf).removeprefix("torch.")
        name = str(leaf.dtype).removeprefix("torch.")
        kind = name.rstrip("0123456789")
        dtype = _SHORT_DTYPES.get(kind, kind) + name[len(kind) :]
        where = "" if leaf.device.type == device else f"{leaf.device.type}:"
        return f"{where}{dtype}[{', '.join(map(str, leaf.shape))}]"
    except Exception:  # some tensors have no shape to give
        return "?"
