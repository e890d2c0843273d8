"""Rules for writes through a selection, or at a number that changes."""

from collections.abc import Sequence

from opcov.fix.notes import Refusal
from opcov.fix.rules.indexing import along_dim, in_range, selection, with_places
from opcov.fix.rules.rowwise import aligned, mixes, same_mask
from opcov.fix.rules.subscripts import (
    ALL,
    Subscript,
    among_tensors,
    moving_places,
    tensor_index,
)
from opcov.fix.values import Call, Rows, Span, Value, on_host


def write(call: Call, base: Value, items: Sequence[Value], value: Value) -> str | None:
    """The statement that does base[items] = value."""
    if isinstance(base, Rows):
        raise Refusal("a selection is changed in place")
    if (at := with_places(call, Subscript(base, list(items)))) is None:
        return None
    value = on_host(value)
    if not any(isinstance(item, Rows) for item in at.items):
        return None if isinstance(value, Rows) else _write_by_number(call, at, value)
    at = Subscript(call.writer.name(at.base, "target"), at.items)
    if isinstance(value, Rows) and value.seen.dtype != base.seen.dtype:
        value = value.then(f"{value}.to({at.base}.dtype)")
    found = selection(call, at)
    if found is None or moving_places(at):
        return f"{at.base}[...] = {_scattered(call, at, value)}"
    view, after = found.view, found.after
    target = view if view.code != at.base.code else f"{view}[...]"
    if not isinstance(value, Rows):
        aligned([Rows(code="", mask=found.mask, axis=0).like(after + 1, ""), value])
        keep = f"{found.mask.whole}" + f"[...{', None' * after}]" * bool(after)
        if value.seen.kind != "tensor":
            return f"{view}.masked_fill_({keep}, {value})"
        cast = f".to({at.base}.dtype)" * (value.seen.dtype != base.seen.dtype)
        if value.rank <= after:
            return f"{target} = torch.where({keep}, {value}{cast}, {view})"
    elif (value.mask, value.after) != (found.mask, after):
        raise Refusal("the rows that are written were selected by another mask")
    merged = f"torch.where({found.mask.before(after)}, {value}, {found.flat(view)})"
    return f"{target} = {merged}{f'.view_as({view})' * (found.dims > 1)}"


def _scattered(call: Call, at: Subscript, value: Value) -> str:
    """The base with rows written to it. The discarded ones go to a spare row, which is cut off."""
    base, count = at.base, len(at.tensors)
    first, *others = indices = at.items[: count or 1]
    whole = all(item.code in (":", "...") for item in at.items[count:])
    if not isinstance(first, Rows) or not whole or any(each.rank != 1 for each in indices):
        raise Refusal("a write through these indices has no rule")
    aligned(indices)
    aligned([first.like(at.rank, ""), value])
    if value.seen.kind != "tensor":
        value = Value(code=f"{base}.new_tensor({value})")
    if first.coordinate is None:
        first = first.then(f"{first} % len({base})")
    places = [call.writer.name(first.filled(f"len({base})"), "places")]
    spare = call.writer.name(Value(code=f"torch.cat([{base}, {base}[:1]])"), "with_spare_row")
    rest = in_range(call, Subscript(base, others)).items
    return f"{spare}.index_put([{', '.join(map(str, [*places, *rest]))}], {value})[:-1]"


def _write_by_number(call: Call, at: Subscript, value: Value) -> str | None:
    moving = moving_places(at)
    if not moving or not call.writer.start():
        return None
    at, index = Subscript(call.writer.name(at.base, "target"), at.items), moving[0]
    rest = at.replaced({index: [ALL]})
    after = rest.rank - rest.result_dim(index) - 1
    code = str(value)
    if value.seen.kind == "tensor" and value.seen.dtype != at.base.seen.dtype:
        code += f".to({at.base}.dtype)"
    if isinstance(at.items[index], Span) and len(moving) == 1 and not at.tensors:
        return f"{at.replaced({index: [tensor_index(call, at, index)]}).code} = {code}"
    if value.rank > after and not at.tensors:
        code += f".unsqueeze({-after - 1})"
    return f"{among_tensors(call, at).code} = {code}"


def index_add(call: Call) -> Value:
    """The rule for index_add and scatter_add: a discarded row adds zero."""
    base, items = along_dim(call)
    index, source = items[-1], call.get("source") or call["src"]
    dim = len(items) - 1
    if isinstance(base, Rows) or not isinstance(index, Rows) or not isinstance(source, Rows):
        raise Refusal(f"`{call.op}` needs its index and its source from one selection")
    same_mask([index, source])
    if source.axis != dim:
        raise mixes(call)
    zeroed = source.filled("0")
    if call.writer.spread:
        zeroed = call.writer.name(zeroed, "update")
    if "index" in call.op and not call.get("alpha") and selection(call, Subscript(base, items)):
        return Value(code=f"{base}.add_({zeroed})" if call.op[-1] == "_" else f"{base} + {zeroed}")
    safe = index if index.coordinate is not None else index.filled("0")
    return Value(code=call.written(lambda v: zeroed if v is source else safe if v is index else v))


def index_copy(call: Call) -> Value:
    """The rule for index_copy and index_fill."""
    base, items = along_dim(call)
    source = on_host(call.get("source") or call.get("tensor") or call["value"])
    if isinstance(base, Rows) or not isinstance(items[-1], Rows):
        raise Refusal(f"`{call.op}` needs its index from a selection")
    at = Subscript(call.writer.name(base, "target"), items)
    if found := selection(call, at):
        after = found.after
        aligned([Rows(code="", mask=found.mask, axis=0).like(after + 1, ""), source])
        code = f"torch.where({found.mask.before(after)}, {source}, {at.base})"
    else:
        code = _scattered(call, at, source)
    return Value(code=f"{at.base}.copy_({code})" if call.op[-1] == "_" else code)
