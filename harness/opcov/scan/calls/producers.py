"""The calls whose result has a size that depends on data."""

from typing import Any, Literal

import torch

from opcov.scan.calls.calls import INDEXING, Call, Callee, is_mask, tensors_in
from opcov.scan.calls.journal import Extent, Shape, Symbol

Kind = Literal["nonzero", "bool_index", "masked_select", "nms", "host"]
_KINDS: dict[str, Kind] = {
    "nonzero": "nonzero",
    "argwhere": "nonzero",
    "where": "nonzero",
    "masked_select": "masked_select",
    "nms": "nms",
    "__getitem__": "bool_index",
    "__setitem__": "bool_index",
    "index": "bool_index",
    "index_put": "bool_index",
    "index_put_": "bool_index",
    "unique": "host",
    "unique_consecutive": "host",
    "bincount": "host",
    "repeat_interleave": "host",
    "one_hot": "host",
}
NAMES = frozenset(_KINDS)
# Their sizes depend on data too, in ways that a dimension of one tensor cannot stand for.
OPAQUE = frozenset(
    {"to_sparse", "to_sparse_coo", "to_sparse_csr", "coalesce", "_pack_padded_sequence"}
    | {"_unique", "_unique2", "unique_dim", "_grouped_mm", "grouped_mm"}
)


def _argument(args: tuple[Any, ...], kwargs: dict[str, Any], position: int, name: str) -> Any:
    return args[position] if position < len(args) else kwargs.get(name)


def kind_of(who: Callee, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Kind | None:
    kind = _KINDS.get(who.name)
    if kind == "bool_index":
        produces = any(map(is_mask, tensors_in(_argument(args, kwargs, 1, "indices"))))
    elif who.name == "where":
        produces = len(args) + len(kwargs) == 1
    elif who.name == "one_hot":
        produces = _argument(args, kwargs, 1, "num_classes") in (None, -1)
    elif who.name == "repeat_interleave":
        repeats = _argument(args, kwargs, 1, "repeats")
        produces = not isinstance(repeats, int) and kwargs.get("output_size") is None
    else:
        produces = True
    return kind if produces else None


def masks(call: Call, kind: Kind) -> list[torch.Tensor]:
    """The operands whose true elements are counted."""
    if kind == "bool_index":
        index = call.args[1] if call.who.op in INDEXING else _indices(call)
        return [tensor for tensor in tensors_in(index) if is_mask(tensor)]
    if kind == "masked_select":
        return [_argument(call.args, call.kwargs, 1, "mask")]
    return list(tensors_in(call.operands[0])) if kind == "nonzero" else []


def _indices(call: Call) -> Any:
    return _argument(call.args, call.kwargs, 1, "indices")


def dynamic_axis(call: Call) -> int:
    if call.who.name == "one_hot":
        return -1
    positional = 2 if call.who.name == "repeat_interleave" else len(call.args)
    return int(_argument(call.args, call.kwargs, positional, "dim") or 0)


def result_shapes(
    call: Call, source: Shape, results: list[torch.Tensor], symbol: Symbol
) -> list[Shape]:
    """For every producer but indexing, whose shapes the meta kernel gives."""
    axis, made = dynamic_axis(call), Extent.of(symbol)
    keeps_other_axes = call.who.name == "one_hot" or call.kwargs.get("dim") is not None
    shapes: list[Shape] = []
    for position, tensor in enumerate(results):
        shape: list[int | Extent] = list(tensor.shape)
        if position == 1 and call.kwargs.get("return_inverse"):
            shapes.append((source[axis],) if keeps_other_axes else source)
            continue
        if keeps_other_axes and position == 0:
            shape[: len(source)] = source
        shape[axis if position == 0 else 0] = made
        shapes.append(tuple(shape))
    return shapes
