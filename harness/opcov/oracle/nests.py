"""Takes results apart. They are nests of tuples, lists and dicts around tensors and numbers."""

import collections
import dataclasses
import numbers
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch.utils._pytree import keystr, tree_flatten_with_path, tree_map

from opcov.core.facts import Part

# What one run gives to compare. "inputs" holds, by name, those that were written to.
Parts = dict[Part, Any]
_CONCRETE: dict[type, Callable[[Any], object]] = {
    torch.SymInt: int,
    torch.SymFloat: float,
    torch.SymBool: bool,
}


# A repro carries a copy of this function, so it may use nothing else in this file.
def opened(nest: Any) -> Any:
    """The nest with plain containers in place of those that pytree takes for leaves."""

    def plain(leaf: Any) -> Any:
        if dataclasses.is_dataclass(leaf) and not isinstance(leaf, type):
            fields = {each.name: getattr(leaf, each.name) for each in dataclasses.fields(leaf)}
            record = collections.namedtuple("Fields", fields, rename=True)  # type: ignore[misc]
            return opened(record(*fields.values()))
        if isinstance(leaf, collections.abc.Mapping):
            return opened(dict(leaf))
        return opened(tuple(leaf)) if isinstance(leaf, list | tuple) else leaf

    return nest if isinstance(nest, torch.Tensor) else tree_map(plain, nest)


def leaves(part: Part, nest: Any) -> dict[str, Any]:
    """The tensors and numbers in a part, by paths such as "result[0]" and "input x"."""
    if part in ("inputs", "buffers"):
        return {f"{part.removesuffix('s')} {name}": leaf for name, leaf in nest.items()}
    if isinstance(nest, torch.Tensor):
        return {part: nest}
    return {part + keystr(keys): leaf for keys, leaf in tree_flatten_with_path(nest)[0]}


def subscript(part: Part, path: str) -> str:
    """The Python that leads from a part to its leaf at `path`."""
    named = part in ("inputs", "buffers") and path != part
    return f"[{path.partition(' ')[2]!r}]" if named else path.removeprefix(part)


def all_leaves(parts: Parts) -> Iterator[tuple[Part, str, Any]]:
    for part, nest in parts.items():
        yield from ((part, path, leaf) for path, leaf in leaves(part, nest).items())


def plain_leaf(leaf: Any) -> Any:
    """A dense tensor with no history, or a Python number in place of a symbolic one."""
    if not isinstance(leaf, torch.Tensor):
        return _CONCRETE[type(leaf)](leaf) if type(leaf) in _CONCRETE else leaf
    return leaf.detach() if leaf.layout == torch.strided else leaf.detach().to_dense()


def is_numeric(leaf: Any) -> bool:
    return isinstance(leaf, torch.Tensor | numbers.Number)


def is_inexact(leaf: Any) -> bool:
    """Whether it holds floats or complex numbers, which rounding can move."""
    if isinstance(leaf, torch.Tensor):
        return leaf.is_floating_point() or leaf.is_complex()
    return isinstance(leaf, float | complex)


def as_tensor(leaf: Any) -> torch.Tensor:
    if isinstance(leaf, torch.Tensor):
        return leaf
    too_large = isinstance(leaf, int) and abs(leaf) >= 2**63
    return torch.tensor(leaf, dtype=torch.float64 if isinstance(leaf, float) or too_large else None)


def widened(leaf: Any) -> torch.Tensor:
    tensor = as_tensor(leaf)
    return tensor.to(torch.complex128 if tensor.is_complex() else torch.float64)


def identical(one: Any, other: Any) -> bool:
    """Whether two leaves hold the very same values. NaN equals NaN."""
    if not (isinstance(one, torch.Tensor) and isinstance(other, torch.Tensor)):
        return repr(one) == repr(other)
    if one.shape != other.shape or one.dtype != other.dtype:
        return False
    return torch.equal(one, other) or bool(((one == other) | (one.isnan() & other.isnan())).all())


def dtype_name(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")
