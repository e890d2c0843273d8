"""Results are nests of tuples, lists and dicts around tensors and numbers."""

from collections.abc import Callable, Iterator
from typing import Any

import torch

from opcov.backends.xla import private as xla

_CONCRETE: dict[type, Callable[[Any], object]] = {
    torch.SymInt: int,
    torch.SymFloat: float,
    torch.SymBool: bool,
}


def leaves(nest: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(nest, dict):
        for key, item in nest.items():
            yield from leaves(item, f"{path}[{key!r}]")
    elif isinstance(nest, tuple | list):
        for index, item in enumerate(nest):
            yield from leaves(item, f"{path}[{index}]")
    else:
        yield path, nest


def mapped(function: Callable[[Any], Any], nest: Any) -> Any:
    if isinstance(nest, dict):
        return {key: mapped(function, item) for key, item in nest.items()}
    if not isinstance(nest, tuple | list):
        return function(nest)
    items = [mapped(function, item) for item in nest]
    if hasattr(nest, "_fields"):
        return type(nest)(*items)
    return tuple(items) if isinstance(nest, torch.Size) else type(nest)(items)


def lazy_tensors(nest: Any) -> dict[int, torch.Tensor]:
    """By identity, so that a tensor which stands twice is read once."""
    tensors = (leaf for _, leaf in leaves(nest) if isinstance(leaf, torch.Tensor))
    return {id(tensor): tensor for tensor in tensors if tensor.device.type == "xla"}


def by_graph(parts: dict[str, Any]) -> list[dict[str, Any]]:
    """The parts that are read back together.

    A backward case's result is read alone, by the graph that its forward case has compiled.
    """
    if "gradients" not in parts:
        return [parts]
    rest = dict(parts)
    return [{"result": rest.pop("result")}, rest]


def to_host(nest: Any) -> Any:
    """Plain CPU tensors and Python numbers in place of lazy tensors and symbolic sizes."""
    lazy = lazy_tensors(nest)
    with torch.no_grad():
        read = xla.read_together(list(lazy.values())) if lazy else []
    copies = dict(zip(lazy, read, strict=True))

    def plain(leaf: Any) -> Any:
        if not isinstance(leaf, torch.Tensor):
            return _CONCRETE[type(leaf)](leaf) if type(leaf) in _CONCRETE else leaf
        tensor = copies.get(id(leaf), leaf).detach()
        return tensor if tensor.layout == torch.strided else tensor.to_dense()

    return mapped(plain, nest)
