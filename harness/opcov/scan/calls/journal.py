"""What a recorded program leaves behind: shapes, dtypes and source text, but no tensor data."""

import itertools
import sys
from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from opcov.scan import pickle_log
from opcov.scan.calls.places import CallPlace

identities = itertools.count(1)
SIZE = "size"  # the dtype of an operand that is a Python int here, and a SymInt on the device
# host: the device's backend computes it on the CPU, so that its result is static.
ProducerKind = Literal["nonzero", "bool_index", "masked_select", "nms", "host"]


class Origin(NamedTuple):
    place: CallPlace
    op: str
    kind: ProducerKind


@dataclass(frozen=True)
class Symbol:
    """One data-dependent size. Two uses of one mask are equal, and each has its own origin."""

    real: int
    bound: int  # the most that it could have been
    origin: Origin = field(compare=False)
    identity: int = field(default_factory=identities.__next__)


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


class Operand(NamedTuple):
    identity: int
    shape: Shape  # of a size: the size alone
    dtype: str
    grad: bool = False
    selects: Symbol | None = None  # of a mask: how many of its elements are true
    source: int | None = None  # the key of the record that made it, if it is dynamic
    positions: bool = False  # it has nonzero's dtype, which on a device need not be int64
    after_fallback: bool = False  # the host computed it, so it is static, of a new size each time

    @property
    def extents(self) -> list[Extent]:
        return [extent for extent in self.shape if type(extent) is Extent]


class Constant(NamedTuple):
    value: int | float | complex
    # Of a slice's end on a dynamic axis: XLA takes another path when it is below the bound.
    cuts: bool | None = None
    replaced: bool = False  # it may have been read from a tensor, so this is a stand-in


@dataclass(slots=True)
class CallStep:
    """One call. In `text`, {t[i]} stands for an operand and {c[i]} for a number."""

    op: str
    text: str
    operands: tuple[Operand, ...]
    numbers: tuple[Constant, ...]
    results: tuple[int, ...] = ()  # the identity of each tensor or size that it gave
    returns: Literal["one", "many", "nothing"] = "one"
    makes: Symbol | None = None
    autocast: str = ""
    key: int | None = None  # of its record

    @property
    def extents(self) -> list[Extent]:
        return [extent for operand in self.operands for extent in operand.extents]


@dataclass
class Record:
    """Calls at one place that differ in nothing but their sizes."""

    key: int
    place: CallPlace
    step: CallStep
    origins: tuple[Origin, ...]
    chain: tuple[CallStep, ...] | None  # from the producer to just before `step`; None if too long
    code: tuple[str, str]  # the statement of the user's own, and the library's if there is one
    obstacle: str = ""  # why no spec can make this call
    calls: int = 1
    backward: bool = False


class Unfollowed(NamedTuple):
    """A place beyond which a size is not followed, and why."""

    place: CallPlace
    op: str
    reason: str


@dataclass
class Recorded:
    records: dict[int, Record] = field(default_factory=dict)
    unfollowed: dict[Unfollowed, int] = field(default_factory=dict)  # with the number of calls
    used_torch: bool = False  # known only in the process that recorded


class Journal:
    """Appends each novelty at once, so that even a process that is killed leaves its findings."""

    def __init__(self, file: Path) -> None:
        self.recorded = Recorded()
        self._file = file

    def _append(self, part: Recorded) -> None:
        with suppress(OSError):
            pickle_log.append(self._file, part)

    def keep(self, record: Record) -> None:
        self.recorded.records[record.key] = record
        self._append(Recorded(records={record.key: record}))

    def cannot_follow(self, place: CallPlace, op: str, reason: str) -> None:
        entry, counts = Unfollowed(place, op, reason), self.recorded.unfollowed
        counts[entry] = counts.get(entry, 0) + 1
        if counts[entry] == 1:
            self._append(Recorded(unfollowed={entry: 1}))

    def close(self) -> None:
        """Writes the final counts of calls."""
        self._append(self.recorded)


def read(file: Path) -> Recorded:
    """All that a journal's file holds, as far as its process got."""
    whole = Recorded()
    for part in pickle_log.read(file)[0]:
        whole.records |= part.records
        whole.unfollowed |= part.unfollowed
    return whole


def symbols_of(shape: Iterable[int | Extent]) -> list[Symbol]:
    return list({symbol: None for e in shape if isinstance(e, Extent) for symbol, _ in e.terms})


def pattern(shape: Shape, symbols: list[Symbol], cap: int = sys.maxsize) -> tuple[Hashable, ...]:
    """A shape with its symbols numbered, so that the same call at another step compares equal."""
    return tuple(
        min(e, cap)
        if isinstance(e, int)
        else (e.constant, *[(symbols.index(s), n) for s, n in e.terms])
        for e in shape
    )
