"""Recognises the calls whose result has a size that depends on data."""

from typing import Any

import torch

from opcov.oracle.one_call import tensors_in
from opcov.scan.calls.call_text import CallText, is_mask
from opcov.scan.calls.journal import ProducerKind

_BY_KIND: dict[ProducerKind, str] = {
    "nonzero": "nonzero argwhere where",
    "masked_select": "masked_select",
    "nms": "nms",
    "bool_index": "__getitem__ __setitem__ index index_put index_put_",
    "host": "unique unique_consecutive bincount repeat_interleave one_hot",
}
KINDS = {name: kind for kind, names in _BY_KIND.items() for name in names.split()}
# Their sizes depend on data too, in ways that a dimension of one tensor cannot stand for.
OPAQUE = frozenset(
    {"to_sparse", "to_sparse_coo", "to_sparse_csr", "coalesce", "_pack_padded_sequence"}
    | {"_unique", "_unique2", "unique_dim", "_grouped_mm", "grouped_mm"}
)


def _second(args: tuple[Any, ...], kwargs: dict[str, Any], name: str) -> Any:
    return args[1] if args[1:] else kwargs.get(name)


def kind_of(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> ProducerKind | None:
    kind = KINDS.get(name)
    produces = True
    if kind == "bool_index":
        produces = any(map(is_mask, tensors_in(_second(args, kwargs, "indices"))))
    elif name == "where":
        produces = len(args) + len(kwargs) == 1
    elif name == "one_hot":
        produces = _second(args, kwargs, "num_classes") in (None, -1)
    elif name == "repeat_interleave":
        counted = not isinstance(_second(args, kwargs, "repeats"), int)
        produces = counted and kwargs.get("output_size") is None
    return kind if produces else None


def masks(call: CallText, kind: ProducerKind) -> list[torch.Tensor]:
    """The operands whose true elements are counted."""
    if kind in ("bool_index", "masked_select"):
        given = _second(call.args, call.kwargs, "indices" if kind == "bool_index" else "mask")
        return [tensor for tensor in tensors_in(given) if is_mask(tensor) or kind != "bool_index"]
    return tensors_in(call.operands[0]) if kind == "nonzero" else []
