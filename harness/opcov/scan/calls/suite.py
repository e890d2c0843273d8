"""Decides which specs and modes a scan runs, and holds their results."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from opcov.core.verdicts import Verdict
from opcov.results.records import CaseResult
from opcov.scan.calls import kept, places
from opcov.scan.calls.journal import Record
from opcov.spec.fields import Mode

WORKS: frozenset[Verdict | None] = frozenset({"pass", "recompiles", "fallback"})
CHAIN, AFTER_FALLBACK = "chain_to_", "after_fallback_"
_LISTED_PLACES = 5


@dataclass(frozen=True)
class Draft:
    spec: dict[str, Any] = field(default_factory=dict)
    backward: bool = False  # the program ran its backward pass, and the spec can
    one_size: bool = False
    obstacle: str = ""
    prefix: str = ""

    @cached_property
    def name(self) -> str:
        """Depends on the spec alone, so equal calls share it and edits elsewhere keep it."""
        stem = re.sub(r"\W+", "_", self.spec["op"].rpartition(".")[2]).strip("_")
        return f"{self.prefix}{stem}_{kept.digest(self.spec)}"


@dataclass(frozen=True)
class Drafted:
    record: Record
    alone: Draft
    chain: Draft | None = None


class Suite:
    def __init__(self, calls: list[Drafted], home: str) -> None:
        self.calls: dict[int, Drafted] = {}
        self.home = home
        self.results: dict[tuple[str, str], CaseResult] = {}
        self._drafts: dict[str, Draft] = {}
        self._modes: dict[str, dict[Mode, None]] = defaultdict(dict)
        self._places: dict[str, dict[str, None]] = defaultdict(dict)
        self.put(calls)

    def put(self, calls: Iterable[Drafted]) -> None:
        for call in calls:
            self.calls[call.record.key] = call
            self._add(call, call.alone, "forward")

    def _add(self, call: Drafted, draft: Draft | None, mode: Mode) -> None:
        if draft and draft.spec:
            place = call.record.place
            file = places.shown(place.library_file or place.file, self.home)
            self._drafts[draft.name] = draft
            self._modes[draft.name][mode] = None
            self._places[draft.name][f"{file}:{place.library_line or place.line}"] = None

    def result(self, draft: Draft | None, mode: Mode = "forward") -> CaseResult | None:
        return self.results.get((draft.name, mode)) if draft and draft.spec else None

    def verdict(self, draft: Draft | None, mode: Mode = "forward") -> Verdict | None:
        case = self.result(draft, mode)
        return case.verdict if case else None

    def links(self, call: Drafted) -> Iterator[Drafted]:
        """The earlier calls of its chain."""
        keys = (step.key for step in call.record.chain or ())
        return (self.calls[key] for key in dict.fromkeys(keys) if key in self.calls)

    def usable(self, draft: Draft) -> bool:
        """Whether later calls can be reached through this one, at least while it has data."""
        case = self.result(draft)
        return case is not None and (case.verdict in WORKS or case.only_empty)

    def add_chains_and_backward(self) -> None:
        """A chain with a broken link, or the backward pass of a broken call, would say nothing."""
        for call in self.calls.values():
            alone, chain = call.alone, call.chain
            works = self.usable(alone)
            if all(self.usable(link.alone) for link in self.links(call)):
                self._add(call, chain, "forward")
                if works and chain and chain.backward:
                    self._add(call, chain, "backward")
            if works and alone.backward:
                self._add(call, alone, "backward")

    def texts(self, *, judged_only: bool = False) -> list[kept.SpecText]:
        """`judged_only` leaves out the cases that did not run, which no baseline could hold."""
        texts = []
        for name, draft in self._drafts.items():
            modes = [m for m in self._modes[name] if not judged_only or (name, m) in self.results]
            listed = list(self._places[name])
            comment = ", ".join(listed[:_LISTED_PLACES]) + ", ..." * (len(listed) > _LISTED_PLACES)
            text = f"# {ascii(comment)[1:-1]}\n{kept.as_yaml(name, draft.spec | {'modes': modes})}"
            file = kept.CHAINS if draft.prefix == CHAIN else kept.CALLS
            texts += [kept.SpecText(name, file, text)] if modes else []
        return texts
