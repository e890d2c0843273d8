"""Goes through a call's arguments. Unlike torch's pytree, it looks into slices and any mapping."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import torch


def leaves(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    """Each with the key of the innermost mapping that holds it."""
    if isinstance(value, tuple | list):
        for item in value:
            yield from leaves(item, name)
    elif isinstance(value, slice):
        yield from leaves((value.start, value.stop, value.step), name)
    elif isinstance(value, torch.Tensor | int | float) or not isinstance(value, Mapping):
        yield name, value
    else:
        for key, item in value.items():
            yield from leaves(item, str(key))


def tensors(value: Any) -> list[torch.Tensor]:
    if isinstance(value, torch.Tensor):
        return [value]
    return [leaf for _, leaf in leaves(value) if isinstance(leaf, torch.Tensor)]


def mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    kind = type(value)
    if kind in (tuple, list) or kind.__module__ == "torch.return_types":
        return kind([mapped(item, change) for item in value])
    if kind is dict:
        return {key: mapped(item, change) for key, item in value.items()}
    if kind is slice:
        return slice(*mapped((value.start, value.stop, value.step), change))
    return change(value)


def with_tensors(value: Any, change: Callable[[torch.Tensor], Any]) -> Any:
    return mapped(value, lambda leaf: change(leaf) if isinstance(leaf, torch.Tensor) else leaf)
