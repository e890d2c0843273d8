"""Rules for what starts a selection, and for subscripts that read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import prod
from statistics import mean

from opcov.fix.notes import Refusal
from opcov.fix.rules.rowwise import aligned, choose, flattened, mixes, moved, same_mask
from opcov.fix.rules.subscripts import (
    ALL,
    Subscript,
    by_numbers,
    is_mask,
    lengths,
    moving_places,
    steady,
)
from opcov.fix.seen import Seen
from opcov.fix.text import for_patch, group
from opcov.fix.values import Call, Mask, Parts, Rows, Span, Value, Writer, on_host
from opcov.results.scan_runs import WARM_UP


def mask_of(call: Call, condition: Value) -> Mask:
    """The mask of a tensor's true elements. A trial puts other masks in its place."""

    def make() -> Mask:
        whole = condition
        if condition.seen.dtype != "bool":
            whole = replace(condition, code=f"{condition} != 0")
        whole = call.writer.name(whole, "keep" if condition.rank == 1 else "chosen")
        flat = whole if condition.rank == 1 else Value(code=f"{whole}.flatten()")
        rows = mean(map(prod, condition.seen.shapes))
        return Mask(code=call.writer.name(flat, "keep").code, whole=whole, rows=rows)

    call.writer.prepare(f"_trial_.force({condition.number})")
    # Moving a mask to a device makes no other mask of it.
    return call.writer.remember(
        re.sub(r"\.to\([\w.]*device\)", "", for_patch(str(condition))), make
    )


def coordinates(mask: Mask, writer: Writer | None = None) -> Parts:
    """What nonzero(as_tuple=True) gives, for all the elements."""
    rank = mask.whole.rank
    whole = (
        f"{group(mask.places)},"
        if rank == 1
        else f"torch.unravel_index({mask.places}, {mask.whole}.shape)"
    )
    if writer and rank > 1:
        whole = writer.name(Value(code=whole), "coordinates").code
    codes = [mask.places] if rank == 1 else [f"{whole}[{dim}]" for dim in range(rank)]
    items = [
        Rows(code=code, mask=mask, axis=0, clean=True, coordinate=dim).like(1, "int64")
        for dim, code in enumerate(codes)
    ]
    return Parts(code=whole, items=items)


def nonzero(call: Call) -> Value | None:
    condition = call["input"]
    if call.op == "where" and len(call.operands) > 1:
        return choose(call) if call.selections else None
    if call.selections:
        raise Refusal(f"`{call.op}` of a selection counts only the kept rows")
    if not condition.rank or not call.writer.start():
        return None
    places = coordinates(mask_of(call, condition))
    if call.result.kind != "tensor":
        return places
    first = places.items[0]
    assert isinstance(first, Rows)
    if condition.rank == 1:
        return replace(first, code=f"{first}[:, None]")
    return first.then(f"torch.stack({places}, dim=1)")


@dataclass(frozen=True)
class Selection:
    """A subscript that keeps some rows of `view`, which is the base with its other items."""

    view: Value
    mask: Mask
    axis: int
    dims: int  # of the view, that the mask covers
    after: int  # dimensions that follow those

    def flat(self, view: Value) -> str:
        last = self.axis + self.dims - 1
        dims = f"{self.axis}, {last}" if self.axis or self.after else ""
        return f"{view}.flatten({dims})" if self.dims > 1 else view.code


def _as_input(bound: Value, base: Value) -> str:
    """A bound as an input of the graph. XLA would make a plain 0 or 1 a part of it."""
    late = [each.value for each in bound.seen.occurrences if each.step >= WARM_UP]
    if bound.seen.changes and {0, 1} & set(late):
        return f"torch.tensor([{bound}], device={base}.device)"
    return str(bound)


def _span_mask(call: Call, at: Subscript, index: int) -> Mask:
    span, dim = at.items[index], at.dim(index)
    assert isinstance(span, Span)
    lower, upper, step = span.bounds
    if step or any(b and b.seen.kind == "int" and min(b.seen.values) < 0 for b in (lower, upper)):
        raise Refusal("a slice of changing length has a step, or counts from the end")
    sizes = [shape[dim] for shape in at.base.seen.shapes]
    if len(set(sizes)) > 1:
        raise Refusal("the tensor that is sliced changes its own length")

    def make() -> Mask:
        places = Value(code=f"torch.arange({at.base.size(dim)}, device={at.base}.device)")
        places = call.writer.name(places, "places") if lower and upper else places
        tests = [
            f"{places} {sign} {_as_input(b, at.base)}"
            for sign, b in ((">=", lower), ("<", upper))
            if b
        ]
        keep = call.writer.name(Value(code=" & ".join(map(group, tests))), "keep")
        whole = replace(keep, seen=Seen([at.base.seen.occurrences[0]._replace(shape=sizes[:1])]))
        return Mask(code=keep.code, whole=whole, rows=sizes[0])

    numbers = [bound.number if bound else None for bound in (lower, upper)]
    call.writer.prepare(f"_trial_.force_slice({numbers[0]}, {numbers[1]}, {sizes[0]})")
    return call.writer.remember(f"{lower or 0}, {upper or None}, {sizes[0]}", make)


def with_places(call: Call, at: Subscript) -> Subscript | None:
    """The subscript with each mask, and each slice of changing length, as its coordinates."""
    masks = [i for i, item in enumerate(at.items) if is_mask(item) and not isinstance(item, Rows)]
    spans = [i for i, item in enumerate(at.items) if lengths(item) and not steady(at, i)]
    if not masks and not spans:
        return at
    if not call.writer.start():
        return None
    if spans and (len(spans) > 1 or at.tensors):
        raise Refusal("a slice of changing length stands beside another changing index")
    repeated = spans or call.writer.mask_on_host()
    at = Subscript(call.writer.name(at.base, "source") if repeated else at.base, at.items)
    device = f".to({at.base}.device)" if masks and call.writer.mask_on_host() else ""
    found = {i: mask_of(call, replace(at.items[i], code=f"{at.items[i]}{device}")) for i in masks}
    found |= {i: _span_mask(call, at, i) for i in spans}
    return at.replaced(
        {index: coordinates(mask, call.writer).items for index, mask in found.items()}
    )


def selection(call: Call, at: Subscript) -> Selection | None:
    """The subscript as a selection, which needs no gather, if it takes all of a mask in order."""
    places = [at.items[index] for index in at.tensors]
    first, count = places[0], len(places)
    if not isinstance(first, Rows) or at.tensors != list(
        range(at.tensors[0], at.tensors[0] + count)
    ):
        return None
    dim, whole = at.dim(at.tensors[0]), first.mask.whole
    if whole.rank != count or not all(
        isinstance(each, Rows) and (each.mask, each.coordinate, each.rank) == (first.mask, n, 1)
        for n, each in enumerate(places)
    ):
        return None
    covered = {tuple(shape[dim : dim + count]) for shape in at.base.seen.shapes}
    if covered != set(map(tuple, whole.seen.shapes)):
        return None
    rest = at.replaced({index: [ALL] for index in at.tensors})
    code = by_numbers(call, rest) or rest.code
    return Selection(
        Value(code=code), first.mask, at.tensor_dim, count, at.rank - at.tensor_dim - 1
    )


def _fill_discarded(call: Call, base: Value, index: str) -> None:
    call.writer.prepare(f"_trial_.fill_discarded({base.number}, _trial_[{index}])")


def read(call: Call, base: Value, items: Sequence[Value], old_index: str) -> Value | None:
    """The rule for base[items]. `old_index` is the original's code for the items."""
    given = Subscript(base, list(items))
    if isinstance(base, Rows):
        return _within(call, base, given)
    if (at := with_places(call, given)) is None:
        return None
    if not any(isinstance(item, Rows) for item in at.items):
        code = by_numbers(call, at)
        return Value(code=code, seen=Seen.tensor(at.rank, base.seen.dtype)) if code else None
    _fill_discarded(call, base, old_index)
    seen = Seen.tensor(at.rank, base.seen.dtype)
    hint = f"kept_{base.word}" if base.word else ""
    if found := selection(call, at):
        code = found.flat(found.view)
        return Rows(code=code, seen=seen, mask=found.mask, axis=found.axis, own=False, hint=hint)
    if moving_places(at):
        raise Refusal("a changing number stands beside a tensor in one subscript")
    places = [at.items[index] for index in at.tensors]
    first = aligned(places)
    axis = at.tensor_dim + max(each.rank for each in places) - first.after - 1
    return Rows(code=in_range(call, at).code, seen=seen, mask=first.mask, axis=axis)


def in_range(call: Call, at: Subscript) -> Subscript:
    """The subscript with indices that are in range in the discarded rows too."""
    if any(is_mask(item) for item in at.items):
        raise Refusal("a tensor is indexed by a mask that is itself a selection")
    inside = [isinstance(each, Rows) and each.coordinate is not None for each in at.items]
    pairs = zip(at.items, inside, strict=True)
    return Subscript(at.base, [item if safe else call.guard(item, "0") for item, safe in pairs])


def _within(call: Call, rows: Rows, at: Subscript) -> Value:
    """A subscript of a selection."""
    inner = at.items[0]
    if isinstance(inner, Rows) and is_mask(inner) and inner.rank == rows.rank > 1:
        aligned([rows, inner])
        rows, inner = (flattened(call, each).like(1, each.seen.dtype) for each in (rows, inner))
        at = Subscript(rows, [inner])
    if not any(item.code == "..." for item in at.items):
        at = Subscript(rows, [*at.items, Value(code="...")])
    index = next(i for i in range(len(at.items)) if at.dim(i + 1) > rows.axis)
    item = at.items[index]
    if moving_places(at):
        raise Refusal("a selection is indexed by a changing number")
    if item == ALL or item.code == "...":
        if any(isinstance(each, Rows) or is_mask(each) for each in at.items) or len(at.tensors) > 1:
            raise mixes(call)
        axis = at.result_dim(index) + rows.axis - at.dim(index)
        axis += sum(max(at.items[i].rank, 1) for i in at.tensors if i < index)
        return moved(call, rows, at.code, axis)
    rest = at.replaced({index: [ALL]})
    if isinstance(item, Rows) and is_mask(item) and item.rank == 1 and at.tensors == [index]:
        same_mask([rows, item])
        keep = call.writer.remember(item.code, lambda: _narrower(call, item))
        return replace(rows.then(rest.code, at.result_dim(index)), mask=keep, clean=False)
    if isinstance(item, Rows) and item.ordinal:
        places = Rows(code=rows.mask.places, mask=rows.mask, axis=0, coordinate=0).like(1, "int64")
        first = aligned([at.items[i] for i in at.tensors] + [places])
        at = in_range(call, at.replaced({index: [places]}))
        return rows.then(at.code, at.tensor_dim + first.axis)
    if item.seen.kind == "int" and item.seen.constant in (0, -1) and not at.tensors:
        place = rows.mask.last if item.seen.constant else rows.mask.first
        if rows.coordinate is not None and rows.mask.whole.rank == 1 and not call.result.rank:
            return Value(code=place)
        dim = at.result_dim(index)
        return Value(code=f"{group(rest.code)}.index_select({dim}, {place}).squeeze({dim})")
    raise Refusal("the kept rows are picked by their place among the kept")


def _narrower(call: Call, condition: Rows) -> Mask:
    keep = call.writer.name(condition.filled("0"), "keep")
    return Mask(code=keep.code, whole=keep, rows=condition.mask.rows)


def masked_select(call: Call) -> Value | None:
    source, mask = call["input"], call["mask"]
    if call.selections or source.seen.shapes == mask.seen.shapes:
        return read(call, source, [mask], mask.old)
    if not call.writer.start():
        return None
    source = call.writer.name(source, "source")
    call.writer.prepare(f"_trial_.force({mask.number})")
    _fill_discarded(call, source, f"{group(mask.old)}.expand_as({group(source.old)})")
    shapes, code = source.seen.shapes, f"{mask}.expand_as({source}).flatten()"
    keep = call.flat_mask(f"{mask}, {list(shapes[0])}", code, mean(map(prod, shapes)))
    return Rows(code=f"{source}.flatten()", mask=keep, axis=0, own=False)


def along_dim(call: Call) -> tuple[Value, list[Value]]:
    base = call["input"]
    return base, [ALL] * (call.option("dim") % base.rank) + [call["index"]]


def index_select(call: Call) -> Value | None:
    """The rule for index_select and select."""
    base, items = along_dim(call)
    if call.op == "index_select" and not call.selections:
        return None
    return read(call, base, items, ":, " * (len(items) - 1) + group(items[-1].old))


def narrow(call: Call) -> Value | None:
    """The rule for a narrow of a fixed length, from a place that changes."""
    start, length = call["start"], call["length"]
    if call.selections:
        raise mixes(call)
    if not start.seen.changes or length.seen.varies or not call.writer.start():
        return None
    base, dims = (
        call.writer.name(call["input"], "source"),
        ":, " * (call.option("dim") % call["input"].rank),
    )
    first = call.writer.name(on_host(start), "start")
    return Value(
        code=f"{base}[{dims}torch.tensor(range({first}, {first} + {length}), device={base}.device)]"
    )
