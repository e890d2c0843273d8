"""What a traced program leaves behind: shapes, dtypes and source text, but no tensor data."""

import pickle
import re
import sys
from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, Literal, NamedTuple

_IN_PLACE = re.compile(r"[^_]_$|__(setitem|i(?!n[tdv])\w+)__$")


class Place(NamedTuple):
    """The user's own line, and the library's where the call is inside one."""

    file: str
    line: int
    library_file: str = ""
    library_line: int = 0


class Origin(NamedTuple):
    place: Place
    op: str
    # host: XLA computes it on the CPU, so that its size is static there, yet new at each step.
    kind: Literal["nonzero", "bool_index", "masked_select", "nms", "host"]


@dataclass(frozen=True, eq=False)
class Symbol:
    """One data-dependent size. `bound` is the most that it could have been."""

    real: int
    bound: int
    origin: Origin


@dataclass(frozen=True)
class Extent:
    """A dynamic dimension, as a linear form: the rows of a `cat` are n + m."""

    terms: tuple[tuple[Symbol, int], ...]
    constant: int = 0

    @classmethod
    def of(cls, symbol: Symbol) -> "Extent":
        return cls(((symbol, 1),))

    @property
    def real(self) -> int:
        return self.constant + sum(symbol.real * factor for symbol, factor in self.terms)

    @property
    def bound(self) -> int:
        return self.constant + sum(symbol.bound * max(f, 0) for symbol, f in self.terms)

    @property
    def origin(self) -> Origin:
        return self.terms[0][0].origin

    def at(self, values: Mapping[Symbol, int]) -> int:
        return self.constant + sum(values[symbol] * factor for symbol, factor in self.terms)


Shape = tuple[int | Extent, ...]
SIZE = "size"  # the dtype of an operand that is a Python int here, and a SymInt on XLA


class Operand(NamedTuple):
    identity: int
    shape: Shape  # of a size: the size alone
    dtype: str
    grad: bool = False
    selects: Symbol | None = None  # of a mask: how many of its elements are true
    source: int | None = None  # the key of the record that made it, if it is dynamic
    after_fallback: bool = False  # XLA computed it on the host

    @property
    def extents(self) -> list[Extent]:
        return [extent for extent in self.shape if type(extent) is Extent]

    def is_static_on_xla(self, extent: Extent) -> bool:
        """Such a size still changes from step to step, and each new one compiles again."""
        return self.after_fallback or all(s.origin.kind == "host" for s, _ in extent.terms)


class Number(NamedTuple):
    value: int | float | complex
    # Of a slice's end on a dynamic axis: XLA takes another path when it is below the bound.
    cuts: bool | None = None
    replaced: bool = False  # it may have been read from a tensor, so this is a stand-in


@dataclass(slots=True)
class Step:
    """One call. In `text`, {t[i]} stands for an operand and {c[i]} for a number."""

    op: str
    text: str
    operands: tuple[Operand, ...]
    numbers: tuple[Number, ...]
    results: tuple[int, ...] = ()  # the identity of each tensor or size that it gave
    returns: Literal["one", "many", "nothing"] = "one"
    makes: Symbol | None = None
    autocast: str = ""
    key: int | None = None  # of its record

    @property
    def extents(self) -> list[Extent]:
        return [e for operand in self.operands for e in operand.shape if type(e) is Extent]

    @property
    def writes(self) -> bool:
        return bool(_IN_PLACE.search(self.op)) or "inplace=True" in self.text


@dataclass
class Record:
    """Calls at one place that differ in nothing but their sizes."""

    key: int
    place: Place
    step: Step
    origins: tuple[Origin, ...]
    chain: tuple[Step, ...] | None  # from the producer to just before `step`; None if too long
    obstacle: str = ""  # why no spec can make this call
    calls: int = 0
    backward: bool = False


class Loss(NamedTuple):
    """Where the trail ends, and why."""

    place: Place
    op: str
    reason: str


@dataclass
class Recorded:
    records: dict[int, Record] = field(default_factory=dict)
    losses: dict[Loss, int] = field(default_factory=dict)
    used_torch: bool = False
    ending: str | None = None  # empty for a normal end; None if the process never got there


class Journal:
    """Appends each novelty at once, so that even a process that is killed leaves its findings."""

    def __init__(self, file: Path) -> None:
        self.recorded = Recorded()
        self._file = file

    def note(self, part: Recorded) -> None:
        # Opened each time: the program may close descriptors that it does not know.
        with suppress(OSError), self._file.open("ab") as stream:
            stream.write(pickle.dumps(part))

    def keep(self, record: Record) -> None:
        self.recorded.records[record.key] = record
        self.note(Recorded(records={record.key: record}, used_torch=True))

    def lose(self, place: Place, op: str, reason: str) -> None:
        loss = Loss(place, op, reason)
        self.recorded.losses[loss] = count = self.recorded.losses.get(loss, 0) + 1
        if count == 1:
            self.note(Recorded(losses={loss: 1}, used_torch=True))

    def close(self, ending: str) -> None:
        self.recorded.ending = ending
        self.note(self.recorded)


def read(file: Path) -> Recorded:
    """Only for a journal that this scan's own child wrote: it is a pickle."""
    whole = Recorded()
    with suppress(FileNotFoundError), file.open("rb") as stream:
        for part in _parts(stream):
            whole.records |= part.records
            whole.losses |= part.losses
            whole.used_torch |= part.used_torch
            whole.ending = whole.ending if part.ending is None else part.ending
    return whole


def _parts(stream: BinaryIO) -> Iterable[Recorded]:
    with suppress(EOFError, pickle.UnpicklingError):  # the end, or where a kill cut it off
        while True:
            yield pickle.load(stream)


def symbols_of(extents: Iterable[Extent]) -> list[Symbol]:
    return list({symbol: None for extent in extents for symbol, _ in extent.terms})


def pattern(shape: Shape, symbols: list[Symbol], cap: int = sys.maxsize) -> tuple[Hashable, ...]:
    """A shape with its symbols numbered, so that the same call at another step compares equal."""
    parts: list[Hashable] = []
    for extent in shape:
        if isinstance(extent, Extent):
            parts.append((extent.constant, *[(symbols.index(s), n) for s, n in extent.terms]))
        else:
            parts.append(extent if extent < cap else cap)
    return tuple(parts)
