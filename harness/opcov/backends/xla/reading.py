"""Reads lazy results back to the host."""

from typing import Any, TypeVar, cast

import torch
from torch.utils._pytree import tree_flatten, tree_leaves, tree_unflatten

from opcov.backends.xla import graphs
from opcov.backends.xla import private as xla
from opcov.oracle.nests import Parts, plain_leaf

Nest = TypeVar("Nest")


def _lazy(leaves: list[Any]) -> list[torch.Tensor]:
    """Each once, though it may stand twice."""
    tensors = (leaf for leaf in leaves if isinstance(leaf, torch.Tensor))
    return list({id(tensor): tensor for tensor in tensors if tensor.device.type == "xla"}.values())


def lazy_tensors(nest: Any) -> list[torch.Tensor]:
    return _lazy(tree_leaves(nest))


def by_graph(parts: Parts) -> list[Parts]:
    """The parts that are read back together, in order."""
    return [{part: parts[part] for part in group} for group in graphs.read_together(parts)]


def to_host(nest: Nest) -> Nest:
    """Plain CPU tensors and Python numbers in place of lazy tensors and symbolic sizes."""
    leaves, structure = tree_flatten(nest)
    lazy = _lazy(leaves)
    with torch.no_grad():
        copies = dict(zip(map(id, lazy), xla.read_together(lazy) if lazy else [], strict=True))
    plain = [plain_leaf(copies.get(id(leaf), leaf)) for leaf in leaves]
    return cast(Nest, tree_unflatten(plain, structure))
