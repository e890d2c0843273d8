"""Goes through the arguments and the results of a scanned program's calls.

torch's pytree does not look into a slice, a torch.Size or a tokenizer's mapping, and registering
them would change it for the program too.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import torch


def named_leaves(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    """The items of a nest, each with the key of the innermost mapping that holds it."""
    if isinstance(value, tuple | list):
        for item in value:
            yield from named_leaves(item, name)
    elif isinstance(value, slice):
        yield from named_leaves((value.start, value.stop, value.step), name)
    elif isinstance(value, torch.Tensor | int | float) or not isinstance(value, Mapping):
        yield name, value
    else:
        for key, item in value.items():
            yield from named_leaves(item, str(key))


def leaves(value: Any) -> list[Any]:
    return [leaf for _, leaf in named_leaves(value)]


def tensors(value: Any) -> list[torch.Tensor]:
    if isinstance(value, torch.Tensor):
        return [value]
    return [leaf for _, leaf in named_leaves(value) if isinstance(leaf, torch.Tensor)]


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
