"""What an expression stands for while a scope is rewritten, and the calls that rules are given."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import mean
from typing import Any, Protocol, TypeVar

from opcov.fix.notes import Refusal
from opcov.fix.seen import Seen
from opcov.fix.text import for_patch, group, is_name


@dataclass(frozen=True, kw_only=True)
class Value:
    """An expression that has the same value after the patch as before it."""

    code: str
    seen: Seen = field(default=Seen(), compare=False)  # in the original program
    old: str = field(default="", compare=False)  # the original's code, for the trial
    number: int = field(default=0, compare=False)  # of its node in the source
    chains: frozenset[int] = frozenset()  # those it comes from, by the node where each starts
    # It comes from the end of a selection, so it can be NaN, as the mean of no rows is.
    ended: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        return group(self.code)

    @property
    def rank(self) -> int:
        return self.seen.rank if self.seen.kind == "tensor" else 0

    @property
    def word(self) -> str:
        """Its variable's or attribute's name, if it is one."""
        return for_patch(str(self)).split(".")[-1] if is_name(self.code) else ""

    @property
    def root(self) -> str:
        """The variable from which it is taken by methods and subscripts, if there is one."""
        found = re.match(
            r"(?:self\.|kept_)?(?!torch\b|kept\b|F\b)(\w+)(?:$|[.\[])", for_patch(str(self))
        )
        return found[1] if found else ""

    def size(self, dim: int) -> str:
        return f"len({self})" if dim == 0 else f"{self}.shape[{dim}]"

    def parts(self) -> Iterator["Value"]:
        yield self

    def spelled(self, change: "Change") -> str:
        return change(self).code


Change = Callable[[Value], Value]
V = TypeVar("V", bound=Value)


@dataclass(frozen=True, kw_only=True)
class Mask(Value):
    """Says which rows are kept. It has one dimension."""

    whole: Value  # before it was flattened
    rows: float = field(compare=False)  # how many it has, on average

    @property
    def count(self) -> str:
        return f"{self}.sum()"

    @property
    def places(self) -> str:
        return f"torch.arange(len({self}), device={self}.device)"

    @property
    def first(self) -> str:
        return f"{self}.int().argmax()"

    @property
    def last(self) -> str:
        return f"{self}.long().cumsum(0).argmax()"

    def before(self, dims: int) -> str:
        """The mask, shaped to broadcast against a tensor with `dims` dimensions after the rows."""
        return f"{self}[:{', None' * dims}]" if dims else str(self)


@dataclass(frozen=True, kw_only=True)
class Rows(Value):
    """A selection. The code gives all the rows; the original has only those that the mask keeps.

    The two have the same rank, so a `dim` means the same in both.
    """

    mask: Mask
    axis: int
    fill: str | None = None  # what the discarded rows hold, if that is known
    # The discarded rows are finite, and no gradient from them reaches the rest of the program.
    clean: bool = False
    own: bool = True  # False if it shares memory with the tensor that it was selected from
    coordinate: int | None = None  # it holds each row's place along this dimension of the mask
    ordinal: bool = False  # it numbers the kept rows, as arange(len(kept)) does
    hint: str = ""  # a name for it

    @property
    def after(self) -> int:
        return self.rank - self.axis - 1

    def then(self, code: str, axis: int | None = None, clean: bool | None = None) -> "Rows":
        """The result of an op on these rows."""
        return Rows(
            code=code,
            seen=self.seen,
            mask=self.mask,
            axis=self.axis if axis is None else axis,
            clean=self.clean if clean is None else clean,
            own=self.own,
        )

    def filled(self, fill: str) -> "Rows":
        """The rows with `fill` in the discarded ones, which also stops the gradient there."""
        if self.fill == fill:
            return self
        keep = self.mask.before(self.after)
        code = f"torch.where({keep}, {self}, {fill})"
        if self.seen.dtype == "bool":
            code = f"{self} & {keep}" if fill == "0" else f"{self} | ~{keep}"
        return replace(self.then(code), fill=fill, clean="inf" not in fill, own=True)

    def like(self, rank: int, dtype: str) -> "Rows":
        """The rows with a rank and a dtype, for a tensor that the original does not have."""
        return replace(self, seen=Seen.tensor(rank, dtype))


@dataclass(frozen=True, kw_only=True)
class Number(Value):
    """A Python number of the original. The code gives it as a tensor on the device."""

    host: str  # gives the Python number itself, by reading it back
    counts: Mask | None = None  # it is the number of rows that this keeps
    # The chain of the assignment that made a variable a tensor. A use on the host undoes that.
    held: frozenset[int] = frozenset()


@dataclass(frozen=True, kw_only=True)
class Parts(Value):
    """A tuple or a list with a selection or a count in it."""

    items: Sequence[Value]
    fields: Sequence[str] = ()
    whole: str = ""  # code that has the items which are not tracked, if `code` is less plain
    # Gives the code from that of the items, if it is made of them.
    join: Callable[[Sequence[str]], str] | None = field(default=None, compare=False)

    def parts(self) -> Iterator[Value]:
        for item in self.items:
            yield from item.parts()

    def spelled(self, change: Change) -> str:
        codes = [item.spelled(change) for item in self.items]
        if self.join:
            return self.join(codes)
        if codes == [item.code for item in self.items]:
            return self.code
        return "".join(f"{group(code)}, " for code in codes).rstrip()


@dataclass(frozen=True, kw_only=True)
class Span(Value):
    """A slice in a subscript."""

    bounds: tuple[Value | None, Value | None, Value | None] = (None, None, None)

    def __str__(self) -> str:
        return self.code

    @property
    def everything(self) -> bool:
        return not any(self.bounds)


@dataclass(frozen=True, kw_only=True)
class Lost(Value):
    """A variable that no longer has a counterpart in the new code. It must not be read."""

    code: str = ""
    reason: str


def tracked(value: Value) -> bool:
    """Whether the new code gives something else than the original did."""
    return isinstance(value, Rows | Number | Parts | Lost)


def on_host(value: Value) -> Value:
    """A count as the Python number that it was. Anything else as it is."""
    if not isinstance(value, Number):
        return value
    if value.held:
        raise Refusal("the number is needed on the host", value.held)
    return Value(code=value.host, seen=value.seen)


class Writer(Protocol):
    """What a rule can do besides giving code."""

    spread: bool  # the statement is long, so its parts should get names

    def start(self, wanted: bool = True) -> bool:
        """Starts a chain here, if allowed. One that is not `wanted` only serves others."""

    def name(self, value: V, hint: str) -> V:
        """Computes a value before the statement, if it is not a mere name and that is possible."""

    def remember(self, key: str, make: Callable[[], Mask]) -> Mask:
        """The mask that this code gave before, if its variables have not changed since."""

    def prepare(self, code: str) -> None:
        """Has a trial run this before the present expression."""

    def remark(self, text: str) -> None:
        """Tells the reviewer something of the present line."""

    def mask_on_host(self) -> bool:
        """Whether the present statement selects by a mask that is not on the device."""


@dataclass
class Call:
    """A use of an op, whether it is written as a function, a method, a layer or an operator."""

    op: str
    args: list[Value]  # a method's tensor comes first
    keywords: dict[str, Value]
    result: Seen
    writer: Writer
    # Gives the call as it was written, from the code of each argument and some more keywords.
    write: Callable[[Sequence[str], dict[str, str]], str]
    callee: Value | None = None
    params: Sequence[str] = ()  # the names of the positional arguments, from the op's rule

    @property
    def operands(self) -> list[Value]:
        return [*self.args, *self.keywords.values()]

    @property
    def selections(self) -> list[Rows]:
        return [part for each in self.operands for part in each.parts() if isinstance(part, Rows)]

    @property
    def rows(self) -> Rows:
        """The first argument, which must be the only selection."""
        first = self.get("input") or self.args[0]
        if not isinstance(first, Rows) or len(self.selections) > 1:
            raise Refusal(f"`{self.op}` has no rule for a selection in this argument")
        return first

    @property
    def settings(self) -> dict[str, Any]:
        """What was noted of the layers or functions that were called."""
        noted = self.callee.seen.values if self.callee else ()
        return {name: value for each in noted for name, value in (each or {}).items() if value}

    def get(self, param: str) -> Value | None:
        given = dict(zip(self.params, self.args, strict=False)) | self.keywords
        return given.get(param) or given.get({"dim": "axis", "keepdim": "keepdims"}.get(param, ""))

    def __getitem__(self, param: str) -> Value:
        if (value := self.get(param)) is None:
            raise Refusal(f"`{self.op}` has no rule without the argument `{param}`")
        return value

    def option(self, param: str, default: Any = None) -> Any:
        """The value that an argument had in every call."""
        value = self.get(param)
        return default if value is None else value.seen.constant

    def rest(self) -> Sequence[Value]:
        """The arguments after the first, of an op that takes them singly or as one tuple."""
        rest = self.operands[1:]
        if rest and isinstance(rest[0], Parts):
            return rest[0].items
        if rest and isinstance(sizes := rest[0].seen.values[0], list):
            return [Value(code=str(size), seen=Seen.of(size)) for size in sizes]
        return [each for each in rest if each.seen.kind == "int"]

    def written(self, change: Change = lambda value: value, **keywords: str) -> str:
        """The call as the user wrote it, with `change` applied to each argument."""
        codes = [each.spelled(lambda part: on_host(change(part))) for each in self.operands]
        return self.write(codes, keywords)

    def costs(self, rows: Rows) -> None:
        """Says so if much arithmetic is now done on the discarded rows too."""
        factor = rows.mask.rows / max(mean(shape[rows.axis] for shape in rows.seen.shapes), 1)
        if factor >= 1.5:
            times = f"about {factor:.1f} times the arithmetic"
            self.writer.remark(f"This now computes on all the rows: {times}.")

    def flat_mask(self, key: str, code: str, rows: float) -> Mask:
        """The mask of one dimension that `code` gives, computed once for all the uses of `key`."""

        def make() -> Mask:
            keep = self.writer.name(Value(code=code), "keep")
            return Mask(code=keep.code, whole=keep, rows=rows)

        return self.writer.remember(key, make)

    def guard(self, value: Value, fill: str | None = None) -> Value:
        """A selection with `fill` in its discarded rows, or with anything harmless."""
        if not isinstance(value, Rows) or (value.fill == fill if fill else value.clean):
            return value
        filled = value.filled(fill or "0")
        if value.hint or self.writer.spread:
            return self.writer.name(filled, value.hint or f"kept_{value.root}".rstrip("_"))
        return filled
