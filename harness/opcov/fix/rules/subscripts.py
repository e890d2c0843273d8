"""Which dimension each item of a subscript takes, and the rule for numbers that change."""

from collections.abc import Sequence
from dataclasses import dataclass

from opcov.fix.notes import Refusal
from opcov.fix.text import group
from opcov.fix.values import Call, Number, Rows, Span, Value, on_host

ALL = Span(code=":")


def is_mask(value: Value) -> bool:
    return value.seen.dtype == "bool" and value.rank > 0


def _word(value: Value) -> str:
    return "" if isinstance(value, Span) else value.word


@dataclass
class Subscript:
    """base[items], with the dimension of the base at which each item starts."""

    base: Value
    items: list[Value]

    def __post_init__(self) -> None:
        self.items = [part for item in self.items for part in item.parts()]

    def width(self, item: Value) -> int:
        if item.code == "...":
            return self.base.rank - sum(self.width(each) for each in self.items if each is not item)
        if item.code == "None":
            return 0
        if isinstance(item, Span | Rows | Number) or item.seen.kind == "int":
            return item.rank if is_mask(item) else 1
        if item.seen.kind != "tensor" and not isinstance(item.seen.values[0], list):
            raise Refusal("an index is neither a number, a slice nor a tensor")
        return item.rank if is_mask(item) else 1

    def dim(self, index: int) -> int:
        return sum(map(self.width, self.items[:index]))

    def result_dim(self, index: int) -> int:
        """The number of dimensions that the slices before an item leave."""
        plain = (item for item in self.items[:index] if not self.picks(item))
        return sum(1 if item.code == "None" else self.width(item) for item in plain)

    def picks(self, item: Value) -> bool:
        return not isinstance(item, Span) and item.code not in ("...", "None")

    @property
    def tensors(self) -> list[int]:
        """The places of the items that make this an advanced index."""
        return [
            index
            for index, item in enumerate(self.items)
            if self.picks(item)
            and (item.rank or item.seen.kind == "constant" or isinstance(item, Rows))
        ]

    @property
    def tensor_dim(self) -> int:
        """Where the dimensions of the index tensors come in the result."""
        first, last = self.tensors[0], self.tensors[-1]
        return self.result_dim(first) if self.result_dim(first) == self.result_dim(last) else 0

    @property
    def rank(self) -> int:
        """The result's."""
        rest = self.base.rank - self.dim(len(self.items))
        ranks = [1 if is_mask(self.items[i]) else self.items[i].rank or 1 for i in self.tensors]
        return self.result_dim(len(self.items)) + rest + max(ranks, default=0)

    def replaced(self, changes: dict[int, Sequence[Value]]) -> "Subscript":
        items = [new for i, item in enumerate(self.items) for new in changes.get(i, [item])]
        return Subscript(self.base, items)

    @property
    def code(self) -> str:
        items = [on_host(item) for item in self.items]
        end = max(
            (i + 1 for i, item in enumerate(items) if item.code not in (":", "...")), default=0
        )
        if all(item.code != "..." for item in items[:end]):
            del items[end:]
        return f"{self.base}[{', '.join(map(str, items))}]" if items else self.base.code


def lengths(span: Value) -> set[int]:
    """The lengths that a slice has had, if one of its bounds changes."""
    bounds = span.bounds[:2] if isinstance(span, Span) else ()
    if not any(bound and (bound.seen.changes or bound.seen.kind == "tensor") for bound in bounds):
        return set()
    if any(bound and bound.seen.kind != "int" for bound in bounds):
        return {-1, -2}
    columns = [bound.seen.values if bound else [0] for bound in bounds]
    longest = min(len(column) for column in columns if len(column) > 1)
    lower, upper = (column if len(column) > 1 else column * longest for column in columns)
    return {end - start for start, end in zip(lower, upper, strict=False)}


def steady(at: Subscript, index: int) -> bool:
    """Whether a slice that moves keeps its length."""
    span = at.items[index]
    assert isinstance(span, Span)
    return all(span.bounds[:2]) and len(lengths(span)) == 1


def moving_places(at: Subscript) -> list[int]:
    """The places of the numbers and the slices that change."""
    return [
        index
        for index, item in enumerate(at.items)
        if isinstance(item, Number)
        or (item.seen.kind == "int" and item.seen.changes)
        or (item.seen.dtype in ("int32", "int64") and not item.rank and not isinstance(item, Rows))
        or (lengths(item) and steady(at, index))
    ]


def _as_index(at: Subscript, index: int) -> Value:
    """A number or a slice as a tensor, which is an input of the graph and not a part of it."""
    item, device = at.items[index], f"device={at.base}.device"
    if isinstance(item, Span):
        # A range is sliced as a tensor is, also past the end and from the end.
        places = f"range({at.base.size(at.dim(index))})[{item}]"
        return Value(code=f"torch.tensor({places}, dtype=torch.long, {device})")
    if isinstance(item, Number) or item.seen.kind == "tensor":
        return Value(code=f"{item}.view(1)")
    return Value(code=f"torch.tensor([{item}], {device})")


def tensor_index(call: Call, at: Subscript, index: int) -> Value:
    value, word = _as_index(at, index), _word(at.items[index])
    if call.writer.spread:
        return call.writer.name(value, f"{word}_index" if word else "index")
    return value


def among_tensors(call: Call, at: Subscript) -> Subscript:
    """The subscript with each changing number as a tensor of one element, which broadcasts."""
    moving = moving_places(at)
    places = sorted([*moving, *at.tensors])
    if places[-1] - places[0] >= len(places) or any(isinstance(at.items[i], Span) for i in moving):
        raise Refusal("a subscript has several indices that change or are tensors, and a slice")
    return at.replaced({index: [tensor_index(call, at, index)] for index in moving})


def by_numbers(call: Call, at: Subscript) -> str | None:
    """Reads by one changing number or slice after another, from the last."""
    moving = moving_places(at)
    if not moving or not call.writer.start():
        return None
    at = Subscript(call.writer.name(at.base, "source"), at.items)
    if at.tensors:
        return among_tensors(call, at).code
    rest = at.replaced({index: [ALL] for index in moving})
    code = rest.code
    for index in reversed(moving):
        dim = rest.result_dim(index)
        code = f"{group(code)}[{':, ' * dim}{tensor_index(call, at, index)}]"
        code += "" if isinstance(at.items[index], Span) else f".squeeze({dim})"
    return code
