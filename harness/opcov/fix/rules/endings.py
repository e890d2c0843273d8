"""Rules for ops that end a selection: reductions along it, losses and counts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from opcov.fix.notes import Refusal
from opcov.fix.rules.rowwise import across, aligned, dims_of, layer, mixes, pointwise, same_mask
from opcov.fix.seen import Seen
from opcov.fix.text import for_patch, group
from opcov.fix.values import Call, Lost, Mask, Number, Parts, Rows, Value

Ending = Callable[[Call, Rows, Sequence[int]], Value]


def reduce(
    call: Call, ending: Ending | None, smooth: bool = False, safe: str | None = None
) -> Value:
    """A reduction: within each row it stays as it is, and along the rows it is an `ending`."""
    if (other := call.get("dim")) and other.seen.kind == "tensor":  # torch.max(a, b)
        return pointwise(call, smooth=False)
    if call.op in ("var", "std") and other and type(other.seen.values[0]) is bool:
        call.params = ("input", "unbiased")
    rows = call.rows
    dims = dims_of(call, rows.rank)
    if rows.axis not in dims:
        return across(call, rows, dims, smooth, safe)
    if ending is None:
        raise mixes(call)
    return ending(call, rows, dims)


def masked(call: Call, rows: Rows, fill: str) -> Rows:
    """The operand of an ending, with a value in the discarded rows that does not count."""
    if call.writer.spread and rows.fill != fill and len(for_patch(str(rows))) > 24:
        rows = call.writer.name(rows, "values")
    return rows.filled(fill)


def with_fill(call: Call, rows: Rows, fill: str) -> str:
    return call.written(lambda value: masked(call, rows, fill) if value is rows else value)


def lowest(rows: Rows) -> str:
    if rows.seen.dtype == "bool":
        return "0"
    return "-torch.inf" if rows.seen.floating else f"torch.iinfo(torch.{rows.seen.dtype}).min"


def highest(rows: Rows) -> str:
    if rows.seen.dtype == "bool":
        return "1"
    return "torch.inf" if rows.seen.floating else f"torch.iinfo(torch.{rows.seen.dtype}).max"


@dataclass(frozen=True)
class Neutral:
    """Ends a reduction for which some value counts for nothing, as 0 does in a sum."""

    fill: str | Callable[[Rows], str]

    def __call__(self, call: Call, rows: Rows, dims: Sequence[int]) -> Value:
        whole = Value(
            code=with_fill(call, rows, self.fill if isinstance(self.fill, str) else self.fill(rows))
        )
        if call.op.startswith("arg"):
            if len(dims) > 1:
                raise mixes(call)
            return Value(code=f"({rows.mask}.long().cumsum(0) - 1).take({whole})")
        if call.result.kind != "sequence":
            return whole
        places = Lost(reason=f"the indices that `{call.op}` gives count only the kept rows")
        items = [Value(code=f"{whole}.values"), places]
        return Parts(code=whole.code, items=items, fields=("values", "indices"))


def norm(call: Call, rows: Rows, dims: Sequence[int]) -> Value:
    order = call.option("p", call.option("ord", 2))
    if order not in ("fro", None) and not (isinstance(order, int | float) and order >= 1):
        raise mixes(call)
    if call.op == "linalg_norm" and len(dims) > 1 and call.get("ord"):
        raise mixes(call)
    return Value(code=with_fill(call, rows, "0"))


def _over(dims: Sequence[int], rank: int, keepdim: bool) -> str:
    if len(dims) == rank and not keepdim:
        return ""
    return f"dim={dims[0] if len(dims) == 1 else tuple(dims)}{', keepdim=True' * keepdim}"


def average(call: Call, rows: Rows, dims: Sequence[int], keepdim: bool = False) -> str:
    zeroed, over = masked(call, rows, "0"), _over(dims, rows.rank, keepdim)
    # The sum of many halves overflows where their mean does not.
    half = rows.seen.dtype == "float16"
    source = f"{zeroed}{'.float()' * half}"
    code = f"{source}.sum({over}) / {rows.mask.count}"
    if len(dims) > 1:
        code = f"{source}.mean({over}) * len({rows.mask}) / {rows.mask.count}"
    return f"({code}).half()" if half else code


def mean(call: Call, rows: Rows, dims: Sequence[int]) -> Value:
    if call.get("dtype"):
        rows = rows.then(f"{rows}.to({call['dtype']})").like(rows.rank, call.result.dtype)
    return Value(code=average(call, rows, dims, call.option("keepdim", False)))


def spread(call: Call, rows: Rows, dims: Sequence[int]) -> Value:
    """The rule for var and std."""
    keepdim = call.option("keepdim", False)
    correction = call.option("correction", int(call.option("unbiased", True)))
    rows = call.writer.name(rows.filled("0"), rows.hint or "kept")
    centre = call.writer.name(Value(code=average(call, rows, dims, len(dims) < rows.rank)), "mean")
    centred = rows.then(f"{rows} - {centre}").filled("0")
    count = " * ".join([rows.mask.count, *(rows.size(dim) for dim in dims if dim != rows.axis)])
    if correction:
        count = f"({count} - {correction}).clamp(min=0)"
    centred = call.writer.name(centred, "centred")
    over = _over(dims, rows.rank, keepdim)
    if call.op == "var":
        return Value(code=f"{centred}.square().sum({over}) / {group(count)}")
    # Unlike the root of the variance, a norm has a gradient where all the rows are equal.
    return Value(code=f"{centred}.norm({over}) / {group(count)}.to({centred}.dtype).sqrt()")


def softmax(call: Call, rows: Rows) -> Value:
    return rows.then(with_fill(call, rows, "-torch.inf"), clean=False)


def attention(call: Call) -> Value:
    """The rule for attention over selected keys and values."""
    key, value = call["key"], call["value"]
    if call.get("attn_mask") or call.option("is_causal") or call.option("dropout_p"):
        raise Refusal(f"`{call.op}` has no rule with a mask of its own, or with dropout")
    if call.selections != [key, value] or any(each.after != 1 for each in call.selections):
        raise mixes(call)
    return Value(code=call.written(call.guard, attn_mask=f"{same_mask(call.selections)}[None]"))


def running(call: Call, rows: Rows) -> Value:
    """The rule for cumsum and cumprod."""
    return rows.then(with_fill(call, rows, "0" if call.op == "cumsum" else "1"), clean=True)


def _reduction(call: Call) -> str:
    if call.get("size_average") or call.get("reduce"):
        raise Refusal("`size_average` and `reduce` have no rule; use `reduction`")
    return str(call.option("reduction", call.settings.get("reduction", "mean")))


def _written_out(call: Call) -> str:
    """The reduction, which the patch is about to fix for good."""
    if (given := call.get("reduction")) and given.word:
        raise Refusal(f"the patch would hold for only one value of `{given.word}`")
    reduction = _reduction(call)
    if call.callee and call.callee.seen.kind == "layer":
        layer = f"{call.op}(reduction={reduction!r})"
        call.writer.remark(f"The new code takes it that the loss is {layer}, as it was in the run.")
    return reduction


def class_loss(call: Call) -> Value:
    """The rule for cross_entropy and nll_loss, which can ignore rows themselves."""
    scores, target = call["input"], call["target"]
    if not isinstance(scores, Rows) or not isinstance(target, Rows) or scores.axis or target.axis:
        raise Refusal("the scores and the targets are not both selected along their rows")
    same_mask(call.selections)
    if target.seen.floating:
        return loss(call, rank=scores.rank - 1)
    ignored = str(call.get("ignore_index") or -100)
    if call.callee and call.callee.seen.kind == "layer":
        ignored = f"{_named_layer(call)}.ignore_index"
    code = call.written(lambda each: target.filled(ignored) if each is target else call.guard(each))
    return target.then(code, clean=True) if _reduction(call) == "none" else Value(code=code)


def _named_layer(call: Call) -> Value:
    assert call.callee
    return call.writer.name(call.callee, "criterion")


def gap_loss(call: Call) -> Value:
    """A loss that is zero where input and target are both zero, so only its divisor is wrong."""
    first, reduction = aligned(call.operands), _written_out(call)
    if not all(isinstance(call[name], Rows) for name in ("input", "target")):
        return loss(call)
    code = call.written(lambda value: call.guard(value, "0"))
    if reduction == "none":
        return first.then(code, call.result.rank - first.after - 1, True)
    if reduction == "sum":
        return Value(code=code)
    if reduction == "batchmean" and first.axis:
        return Value(code=code)
    return Value(code=f"{group(code)} * len({first.mask}) / {first.mask.count}")


def loss(call: Call, rank: int | None = None, each: str = "element") -> Value:
    """Any loss: it is taken for `each` element or row, and then reduced over the kept ones."""
    reduction, first = _written_out(call), call.selections[0]
    if each == "unknown" and reduction == "none":
        return layer(call)
    if each == "element" and rank is None:
        first = aligned(call.operands)
        rank = max(operand.rank for operand in call.operands)
        axis = rank - first.after - 1
    else:
        same_mask(call.selections)
        axis, rank = 0, rank or 1
        if any(rows.axis for rows in call.selections):
            raise mixes(call)

    def guard(value: Value) -> Value:
        return call.guard(value, None if value.seen.floating and each != "element" else "0")

    if reduction == "none":
        return first.then(call.written(guard), axis, False)
    if call.callee and call.callee.seen.kind == "layer":
        code = _as_function(call, [guard(operand) for operand in call.args])
    elif "reduction" in call.params[: len(call.args)] or reduction not in ("mean", "sum"):
        raise Refusal(f"`{call.op}` has no rule for this reduction")
    else:
        code = call.written(guard, reduction='"none"')
    if each == "unknown":
        code, rank = f"{group(code)}.reshape(len({first.mask}), -1)", 2
    losses = first.then(code, axis, False).like(rank, call.result.dtype)
    losses = call.writer.name(losses, "losses")
    if reduction == "sum":
        return Value(code=f"{losses.filled('0')}.sum()")
    return Value(code=average(call, losses, range(rank)))


# A loss layer's function, and the attributes that the layer passes to it.
FUNCTIONS = {
    "BCELoss": "binary_cross_entropy weight",
    "BCEWithLogitsLoss": "binary_cross_entropy_with_logits weight pos_weight",
    "CosineEmbeddingLoss": "cosine_embedding_loss margin",
    "CrossEntropyLoss": "cross_entropy weight label_smoothing",
    "HingeEmbeddingLoss": "hinge_embedding_loss margin",
    "HuberLoss": "huber_loss delta",
    "KLDivLoss": "kl_div log_target",
    "L1Loss": "l1_loss",
    "MSELoss": "mse_loss",
    "MarginRankingLoss": "margin_ranking_loss margin",
    "NLLLoss": "nll_loss weight",
    "PoissonNLLLoss": "poisson_nll_loss log_input full eps",
    "SmoothL1Loss": "smooth_l1_loss beta",
    "SoftMarginLoss": "soft_margin_loss",
    "TripletMarginLoss": "triplet_margin_loss margin p eps swap",
}


def _as_function(call: Call, args: Sequence[Value]) -> str:
    if call.keywords or call.op not in FUNCTIONS or _reduction(call) not in ("mean", "sum"):
        raise Refusal(f"{call.op} has no rule for this call")
    function, *attributes = FUNCTIONS[call.op].split()
    criterion = _named_layer(call)
    words = [*map(str, args), *(f"{name}={criterion}.{name}" for name in attributes)]
    return f'torch.nn.functional.{function}({", ".join(words)}, reduction="none")'


def _count(mask: Mask) -> Number:
    return Number(code=mask.count, host=f"{mask.count}.item()", counts=mask, seen=Seen.of(0))


def _size(rows: Rows, dim: int) -> Value:
    if dim % rows.rank == rows.axis:
        return _count(rows.mask)
    return Value(code=f"{rows}.shape[{dim}]", seen=Seen.of(rows.seen.shapes[0][dim]))


def size(call: Call) -> Value:
    """The rule for len, shape and size."""
    rows = call.args[0]
    if isinstance(rows, Parts):
        return Value(code=str(len(rows.items)))
    assert isinstance(rows, Rows)
    dim = 0 if call.op == "python.len" else call.option("dim")
    if dim is None:
        items = [_size(rows, dim) for dim in range(rows.rank)]
        return Parts(
            code=_tuple([item.code for item in items]),
            items=items,
            join=_tuple,
            whole=call.written(),
        )
    return _count(rows.mask) if dim % rows.rank == rows.axis else Value(code=call.written())


def _tuple(codes: Sequence[str]) -> str:
    return ", ".join(map(group, codes)) + "," * (len(codes) == 1)


def numel(call: Call) -> Value:
    rows = call.rows
    count = _count(rows.mask)
    if rows.rank == 1 or rows.coordinate is not None:
        return count
    others = "".join(f" * {rows.size(dim)}" for dim in range(rows.rank) if dim != rows.axis)
    return Number(code=count.code + others, host=count.host + others)


def describe(call: Call) -> Value:
    """The rule for dtype, device and the like, which the discarded rows do not change."""
    return Value(code=call.written())


def to_host(call: Call) -> Value:
    """Moves all the rows to the host, where selecting them costs no graph."""
    rows = call.rows
    code = f"{rows}.cpu()[{':, ' * rows.axis}{rows.mask}.cpu()]"
    return Value(code=code if call.op == "cpu" else f"{code}.tolist()")


def item(call: Call) -> Value | None:
    """Keeps on the device an integer that is read back, if all its uses can stay there."""
    source = call.args[0] if len(call.args) == 1 else None
    if isinstance(source, Rows):
        code = f"{source}.take({source.mask.first})"
        if source.coordinate is not None and source.mask.whole.rank == 1:
            code = source.mask.first
        host = (
            f"{group(code)}.item()"
            if call.op == "item"
            else call.written(lambda _: Value(code=code))
        )
        return Number(code=code, host=host) if call.result.kind == "int" else Value(code=host)
    if isinstance(source, Number):
        return arithmetic(call)
    integer = source and source.seen.dtype in ("int32", "int64") and call.result.kind == "int"
    if source and integer and call.writer.start(wanted=False):
        return Number(code=f"{source}{'.squeeze()' * bool(source.rank)}", host=call.written())
    return None


def arithmetic(call: Call) -> Value | None:
    """The rule for Python's operators, max, min, int and float, on a count or an index."""
    numbers = [each for each in call.args if isinstance(each, Number)]
    if not numbers or call.keywords or any(isinstance(each, Parts) for each in call.args):
        return None
    first, last = call.args[0], call.args[-1]
    code = call.write([each.code for each in call.args], {})
    if call.result.kind == "tensor" and not call.op.startswith("python."):
        return Value(code=code) if call.callee is None and call.result.floating else None
    if any(each.seen.kind not in ("int", "float") for each in call.args):
        return None
    if call.op in ("python.max", "python.min") and len(call.args) == 2:
        other = last if first is numbers[0] else first
        code = f"{numbers[0]}.clamp({'min' if call.op == 'python.max' else 'max'}={other})"
    elif call.op == "python.float" or (call.op == "python.int" and first.seen.kind == "int"):
        code = first.code
    elif call.op.startswith("python.") or call.result.kind == "tensor":
        return None
    hosts = [each.host if isinstance(each, Number) else each.code for each in call.args]
    held = frozenset().union(*(each.held for each in numbers))
    return Number(code=code, host=call.write(hosts, {}), held=held)


def number_or(call: Call, rule: Callable[[Call], Value]) -> Value | None:
    """An operator, which may have rows or only numbers on its sides."""
    return rule(call) if call.selections else arithmetic(call)
