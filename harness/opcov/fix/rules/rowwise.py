"""Rules for ops that treat each row by itself. The call stays as it is written.

A rule checks that rows are not mixed, finds their dimension in the result, and keeps the
discarded rows finite: the gradient there is zero, but zero times infinity is NaN.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import prod

from opcov.fix.notes import Refusal
from opcov.fix.values import Call, Mask, Number, Parts, Rows, Value


def same_mask(selections: Sequence[Rows]) -> Mask:
    if any(each.mask != selections[0].mask for each in selections):
        raise Refusal("rows that were selected by different masks meet")
    return selections[0].mask


def aligned(operands: Sequence[Value]) -> Rows:
    """One of the selections among operands that broadcast, if they all line up row by row."""
    selections = [each for each in operands if isinstance(each, Rows)]
    same_mask(selections)
    first = selections[0]
    for each in operands:
        if isinstance(each, Rows):
            if each.after != first.after:
                raise Refusal("each kept row meets every other")
        elif each.rank > first.after and any(s[-first.after - 1] != 1 for s in each.seen.shapes):
            raise Refusal("the kept rows meet a tensor of their length that is no such selection")
    return first


def mixes(call: Call) -> Refusal:
    return Refusal(f"`{call.op}` has no rule along the selected dimension")


def shaped(call: Call, rows: Rows) -> Value:
    """The call's result, or each of its results if it gives a tuple."""
    if call.result.kind != "sequence":
        return rows
    count = call.result.shapes[0][0]
    each = rows.like(rows.rank, "" if call.op in ("chunk", "split", "unbind") else "mixed")
    items = [replace(each, code=f"{rows}[{index}]") for index in range(count)]
    return Parts(code=rows.code, items=items, fields=("values", "indices"))


def pointwise(call: Call, smooth: bool = True, safe: str = "", only: str = "") -> Value:
    """The rule for an op on each element.

    `smooth`: its gradient depends on its input. `safe`: an input that is far from its poles.
    """
    first = aligned(call.operands)
    guarded: list[Value] = []
    at_pole = call.get(only) if only else None
    risky = any(each.ended for each in call.operands)

    def change(value: Value) -> Value:
        if isinstance(value, Number) and not call.callee and len(call.args) == 2:
            return Value(code=value.code)
        if safe and (not only or value is at_pole):
            value = call.guard(value, safe)
        elif smooth and call.result.floating:
            value = call.guard(value, "0" if risky else None)
        guarded.append(value)
        return value

    code = call.written(change)
    clean = not risky and all(each.clean for each in guarded if isinstance(each, Rows))
    axis = call.result.rank - first.after - 1
    result = first.then(code, axis, clean or call.result.dtype == "bool")
    return replace(result, own=True)


def power(call: Call) -> Value:
    exponent = call["exponent"].seen
    whole = exponent.kind in ("int", "float") and all(
        each >= 1 and each % 1 == 0 for each in exponent.values
    )
    return pointwise(call, safe="" if whole else "1")


def choose(call: Call) -> Value:
    """The rule for where and masked_fill, which are often given an infinity."""
    result = pointwise(call, smooth=False)
    assert isinstance(result, Rows)
    return replace(result, clean=False)


def unchanged(call: Call) -> Value:
    """A cast or a copy. Its other arguments give only a dtype or a device."""
    rows = call.args[0]
    if not isinstance(rows, Rows):
        return Value(code=call.written())
    if call.op == "to" and any(each.seen.values[:1] == ["cpu"] for each in call.operands):
        raise Refusal("the selection is moved to the host")
    keeps = rows.coordinate if call.result.dtype == rows.seen.dtype else None
    return replace(rows.then(call.written()), fill=rows.fill, coordinate=keeps)


def dims_of(call: Call, rank: int, default: int | None = None) -> list[int]:
    dim = call.option("dim", default)
    dims = dim if isinstance(dim, list | tuple) else [] if dim is None else [dim]
    return sorted(each % rank for each in dims) or list(range(rank))


def along(
    call: Call,
    default: int | None = None,
    safe: str | None = None,
    selected: Callable[[Call, Rows], Value] | None = None,
) -> Value:
    """An op along `dim` that keeps the rank. `selected` is its rule along the rows."""
    rows = call.rows
    if rows.axis not in dims_of(call, rows.rank, default):
        code = call.written(lambda value: call.guard(value, safe))
        return shaped(call, rows.then(code, clean=True))
    if selected is None or call.option("dim") is None:
        raise mixes(call)
    return selected(call, rows)


def across(call: Call, rows: Rows, dims: Sequence[int], smooth: bool, safe: str | None) -> Value:
    """A reduction within each row."""
    kept = call.option("keepdim", False)
    axis = rows.axis if kept else rows.axis - sum(dim < rows.axis for dim in dims)
    code = call.written(lambda value: call.guard(value, safe)) if smooth else call.written()
    result = rows.then(code, axis, smooth or rows.clean)
    return shaped(call, result.like(rows.rank if kept else rows.rank - len(dims), ""))


def unbind(call: Call) -> Value:
    rows = call.rows
    dims = dims_of(call, rows.rank, 0)
    if rows.axis in dims:
        raise mixes(call)
    return across(call, rows, dims, smooth=False, safe=None)


def paired(call: Call, default: int, safe: str = "0") -> Value:
    """An op on two tensors of one shape that works along `dim`, as gather does."""
    first = aligned(call.operands)
    if first.axis in dims_of(call, first.rank, default):
        raise mixes(call)
    index = call.get("index")
    code = call.written(lambda value: call.guard(value, safe if index in (None, value) else None))
    return first.then(code, min(first.axis, call.result.rank - 1), True)


def gather(call: Call) -> Value:
    """The rule for gather and take."""
    index = call["index"]
    if not isinstance(index, Rows):
        raise mixes(call)
    if isinstance(call["input"], Rows) and call.op == "gather":
        return paired(call, default=0)
    if len(call.selections) > 1 or dims_of(call, index.rank, index.axis) != [index.axis]:
        raise mixes(call)
    code = call.written(lambda value: call.guard(value, None if index.coordinate == 0 else "0"))
    return index.then(code, clean=False)


def layer(call: Call) -> Value:
    """A layer or a function that is taken to treat each row by itself. The trials test that."""
    for name in call.settings.get("mixing", ()):
        raise Refusal(f"{name} mixes rows, so the discarded ones would change the others")
    for name in call.settings.get("random", ()):
        raise Refusal(f"{name} would draw other random numbers, so no patch could be proven")
    first = call.selections[0]
    same_mask(call.selections)
    if call.result.kind != "tensor" or not all(
        len(after) > first.axis and after[first.axis] == before[first.axis]
        for before, after in zip(first.seen.shapes, call.result.shapes, strict=False)
    ):
        raise Refusal("the selection is passed to a function that does not give a row for each row")
    call.costs(first)
    code = call.written(lambda value: call.guard(value, None if value.seen.floating else "0"))
    return replace(first.then(code, clean=True), own=True)


def dropout(call: Call) -> Value:
    if call.option("training", True) and call.option("p", 0.5):
        raise Refusal("dropout would draw other random numbers, so no patch could be proven")
    return call.rows.then(call.written())


def matmul(call: Call) -> Value:
    left, right = call.args
    inner = (left.rank - 1, max(right.rank - 2, 0))
    sides = zip(call.args, inner, strict=True)
    summed = [isinstance(side, Rows) and side.axis == dim for side, dim in sides]
    same_mask(call.selections)
    if all(summed):
        return Value(code=call.written(lambda value: call.guard(value, "0")))
    first = call.selections[0]
    if any(summed) or (len(call.selections) == 2 and first.after < 2):
        raise Refusal("each kept row meets every other")
    if first.after >= 2:
        aligned(call.args)
    other = right if first is left else left
    after = first.after - (other.rank == 1 and first.after > 0)
    call.costs(first)
    return first.then(call.written(call.guard), call.result.rank - after - 1, True)


def einsum(call: Call) -> Value:
    inputs, arrow, output = call.option("equation").replace(" ", "").partition("->")
    terms = list(zip(inputs.split(","), call.args[1:], strict=False))
    letters = {term[each.axis] for term, each in terms if isinstance(each, Rows)}
    if not arrow or "." in inputs or len(letters) != 1:
        raise mixes(call)
    (letter,) = letters
    same_mask(call.selections)
    if inputs.count(letter) != len(call.selections):
        raise mixes(call)
    if letter not in output:
        return Value(code=call.written(lambda value: call.guard(value, "0")))
    call.costs(call.selections[0])
    return call.selections[0].then(call.written(call.guard), output.index(letter), True)


def join(call: Call, new_dim: bool) -> Value:
    """The rule for cat and stack."""
    tensors, first = call["tensors"], call.selections[0]
    items = list(tensors.parts())
    dim = call.option("dim", 0) % call.result.rank
    if not all(isinstance(each, Rows) for each in items):
        raise mixes(call)
    clean = all(each.clean for each in call.selections)
    if dim == first.axis and not new_dim:
        return replace(first.then(call.written(), clean=clean), mask=_joined(call, dim))
    aligned(items)
    return first.then(call.written(), first.axis + (new_dim and dim <= first.axis), clean)


def _joined(call: Call, dim: int) -> Mask:
    """The mask of selections that are put one after another."""
    if any(each.axis != dim for each in call.selections):
        raise mixes(call)
    masks = [each.mask for each in call.selections]
    code = f"torch.cat([{', '.join(map(str, masks))}])"
    return call.flat_mask(code, code, sum(each.rows for each in masks))


def moved(call: Call, rows: Rows, code: str, axis: int) -> Rows:
    """The same rows in another shape."""
    if rows.coordinate is not None and rows.mask.whole.rank == 1 == call.result.rank:
        code = rows.mask.places
    return replace(rows.then(code, axis), fill=rows.fill, coordinate=rows.coordinate)


def all_rows(value: Value) -> Value:
    """Turns a size that counts the kept rows into one that counts them all."""
    if isinstance(value, Number) and value.counts:
        return Value(code=f"len({value.counts})")
    return value


def reshape(call: Call) -> Value:
    """Any op that keeps the order of the elements. The recorded shapes say where the rows go."""
    rows = call.rows
    pairs = list(zip(rows.seen.shapes, call.result.shapes, strict=False))
    sizes = call.rest() if call.op in ("view", "reshape") else ()
    if any(isinstance(size, Number) and size.counts != rows.mask for size in sizes):
        raise Refusal("a size is computed from the number of kept rows")
    free = [index for index, size in enumerate(sizes) if isinstance(size, Number)]
    free = free or [index for index, size in enumerate(sizes) if size.seen.values[0] == -1]
    code = call.written(all_rows)
    for axis in free if sizes else range(call.result.rank):
        if all(
            old[rows.axis] == new[axis] and prod(old[: rows.axis]) == prod(new[:axis])
            for old, new in pairs
        ):
            return moved(call, rows, code, axis)
    if call.result.rank != 1 or not (free or not sizes):
        raise Refusal(f"`{call.op}` merges the selected dimension with another")
    return flattened(call, rows)


def flattened(call: Call, rows: Rows) -> Rows:
    """The selection with each of its elements as a row."""
    full = call.writer.name(rows, rows.hint or "rows")
    others = [size for dim, size in enumerate(rows.seen.shapes[0]) if dim != rows.axis]
    code = f"{rows.mask.before(rows.after)}.expand_as({full}).flatten()"
    mask = call.flat_mask(
        f"{rows.mask}, {rows.axis}, {others}", code, rows.mask.rows * prod(others)
    )
    return replace(rows.then(f"{full}.flatten()", 0), mask=mask, fill=rows.fill)


def unsqueeze(call: Call) -> Value:
    rows = call.rows
    return moved(
        call, rows, call.written(), rows.axis + (call.option("dim") % (rows.rank + 1) <= rows.axis)
    )


def transpose(call: Call) -> Value:
    rows = call.rows
    order = list(range(rows.rank))
    dims = [each.seen.constant % rows.rank for each in call.rest()]
    if call.op == "permute":
        order = dims
    elif call.op in ("t", "T"):
        order.reverse()
    else:
        one, other = dims or (-1, -2)
        order[one], order[other] = order[other], order[one]
    return moved(call, rows, call.written(), order.index(rows.axis))


def expand(call: Call) -> Value:
    """The rule for expand and repeat, if they leave the selected dimension alone."""
    rows, sizes = call.rows, call.rest()
    axis = len(sizes) - rows.after - 1
    size = sizes[axis]
    counted = isinstance(size, Number) and size.counts == rows.mask and call.op == "expand"
    if not counted and size.seen.constant != (-1 if call.op == "expand" else 1):
        raise mixes(call)
    return replace(moved(call, rows, call.written(all_rows), axis), coordinate=None)


def shaped_as(call: Call) -> Value:
    """The rule for expand_as, view_as and reshape_as."""
    source, other = call.args
    if not isinstance(other, Rows):
        raise mixes(call)
    same_mask(call.selections)
    if call.op == "expand_as":
        aligned(call.args)
    elif not isinstance(source, Rows) or source.axis or other.axis:
        raise mixes(call)
    return other.then(call.written(), clean=isinstance(source, Rows) and source.clean)


def factory(call: Call) -> Value | None:
    """zeros(len(kept), 4) and its like: a tensor with a row for each kept row."""
    sizes = [part for each in call.operands for part in each.parts()]
    method = call.op.startswith("new_")
    counts = [(i, size) for i, size in enumerate(sizes[method:]) if isinstance(size, Number)]
    if not counts:
        return Value(code=call.written()) if method and call.selections else None
    axis, count = counts[0]
    if len(counts) > 1 or not count.counts or axis >= call.result.rank:
        raise Refusal("a size is computed from the number of kept rows")
    return Rows(code=call.written(all_rows), mask=count.counts, axis=axis)


def arange(call: Call) -> Value | None:
    count = call.args[-1] if call.args else None
    if not isinstance(count, Number) or not count.counts:
        return None
    if len(call.args) > 1 and (len(call.args) > 2 or call.args[0].seen.constant != 0):
        raise Refusal("a size is computed from the number of kept rows")
    if call.op == "python.range":
        code = count.counts.places
        return Rows(code=code, mask=count.counts, axis=0, ordinal=True).like(1, "int64")
    code = f"{count.counts}.long().cumsum(0) - 1"
    if call.result.dtype != "int64":
        code = f"({code}).to(torch.{call.result.dtype})"
    return Rows(code=code, mask=count.counts, axis=0, ordinal=True)
