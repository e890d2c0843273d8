"""Decides which specs and modes a scan runs, and what their results say of each call."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from opcov.core.verdicts import UNTESTED, Verdict, rank
from opcov.results.records import CaseResult
from opcov.scan.calls import kept
from opcov.scan.calls.journal import Record
from opcov.spec.fields import Mode

WORKS: frozenset[Verdict | None] = frozenset({"pass", "recompiles", "fallback"})
CHAIN = "chain_to_"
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


@dataclass
class DraftedCall:
    record: Record
    alone: Draft
    chain: Draft = Draft()
    # An earlier call whose result may be static on the device, unlike the inputs of `alone`.
    after_fallback: Record | None = None


class CallVerdict(NamedTuple):
    """What one case says of one call."""

    case: CaseResult
    verdict: Verdict
    message: str = ""
    only_empty: bool = False
    context: str = ""

    @classmethod
    def of(cls, case: CaseResult, least: int = 0) -> "CallVerdict":
        """Leaves aside the sizes below `least`."""
        sizes = [s for s in case.sizes if s.verdict and all(n >= least for n in s.sizes.values())]
        worst = min(sizes, key=lambda size: rank(size.verdict or "skip"), default=None)
        if least and worst and worst.verdict and worst.verdict != case.verdict:
            return cls(case, worst.verdict, worst.message)
        return cls(case, case.verdict, case.message, case.only_empty)

    @property
    def order(self) -> tuple[int, bool]:
        return rank(self.verdict), self.only_empty


def works(case: CaseResult | None) -> bool:
    """Whether later calls are reached through this one. Sizes of 0 and 1 fail in their own ways."""
    return case is not None and CallVerdict.of(case, least=2).verdict in WORKS


class CasePlan:
    def __init__(self, calls: Iterable[DraftedCall], home: str) -> None:
        self.calls: dict[int, DraftedCall] = {}
        self.home = home
        self.results: dict[tuple[str, str], CaseResult] = {}
        self._modes: dict[str, dict[Mode, Draft]] = defaultdict(dict)
        self._places: dict[str, dict[str, None]] = defaultdict(dict)
        self.put(calls)

    def put(self, calls: Iterable[DraftedCall]) -> None:
        for call in calls:
            self.calls[call.record.key] = call
            self._add(call, call.alone, "forward")

    def _add(self, call: DraftedCall, draft: Draft, mode: Mode) -> None:
        if draft.spec and (mode == "forward" or draft.backward):
            self._modes[draft.name][mode] = draft
            self._places[draft.name][call.record.place.label(self.home)] = None

    def result(self, draft: Draft, mode: Mode = "forward") -> CaseResult | None:
        return self.results.get((draft.name, mode)) if draft.spec else None

    def _verdict(self, draft: Draft) -> Verdict | None:
        return case.verdict if (case := self.result(draft)) else None

    def links(self, call: DraftedCall) -> list[DraftedCall]:
        """The earlier calls of its chain."""
        keys = (step.key for step in call.record.chain or ())
        return [self.calls[key] for key in dict.fromkeys(keys) if key in self.calls]

    def follow_fallbacks(self) -> Iterator[Record]:
        """Yields, to be drafted again, the calls where a static input then meets a dynamic one."""
        causes: dict[int | None, DraftedCall] = {}
        for key, call in self.calls.items():  # a call comes after those that made its operands
            record, step = call.record, call.record.step
            found = [causes.get(operand.source) for operand in step.operands if operand.extents]
            cause = next(filter(None, found), None)
            call.after_fallback = cause.record if cause else None
            if cause and all(found) and not step.makes:
                causes[key] = cause
            elif cause and not all(found) and self._verdict(cause.alone) == "fallback":
                operands = (o._replace(after_fallback=o.source in causes) for o in step.operands)
                yield replace(record, step=replace(step, operands=tuple(operands)))
            elif self._verdict(call.alone) in ("fallback", "recompiles"):
                causes[key] = call

    def add_chains_and_backward(self) -> None:
        """Adds the chains and the backward passes that no broken call makes pointless."""
        reached = set()
        for key, call in self.calls.items():
            if works(self.result(call.alone)) or call.after_fallback:
                reached.add(key)
                self._add(call, call.alone, "backward")
            if all(link.record.key in reached for link in self.links(call)):
                self._add(call, call.chain, "forward")
                self._add(call, call.chain, "backward" if key in reached else "forward")

    def verdict_of(self, call: DraftedCall, mode: Mode) -> CallVerdict | None:
        """The verdict of this call, and not of those before it in its chain."""
        case, chain = self._alone(call, mode), self._verdict_in_chain(call, mode)
        alone = CallVerdict.of(case) if case else None
        if chain is None or alone is None:
            return alone or chain
        if chain.order < alone.order:
            by_itself = "" if alone.verdict == chain.verdict else f" ({alone.verdict} alone)"
            return chain._replace(context=f"in the chain from its producer{by_itself}")
        # The chain is what the program does; the call alone has a made-up producer.
        if alone.verdict == "error" and not alone.only_empty and chain.verdict in WORKS:
            return chain._replace(context="as the program reaches it (error on other inputs)")
        return alone

    def _alone(self, call: DraftedCall, mode: Mode) -> CaseResult | None:
        """The call's own case, unless it failed on dynamic inputs and may get static ones."""
        case = self.result(call.alone, mode)
        return None if case and call.after_fallback and case.verdict not in WORKS else case

    def before(self, link: DraftedCall, mode: Mode = "forward") -> list[CaseResult]:
        """The cases that tell whether a chain gets past this link."""
        found = [(self._alone(link, m), self.result(link.chain, m)) for m in (mode, "forward")]
        return [case for pair in found for case in pair if case]

    def _verdict_in_chain(self, call: DraftedCall, mode: Mode) -> CallVerdict | None:
        """What its chain's case says of a call. None if the chain was broken before it."""
        case = self.result(call.chain, mode)
        earlier = [each for link in self.links(call) for each in self.before(link, mode)]
        if case is None or case.verdict in UNTESTED or not all(map(works, earlier)):
            return None
        least = next(
            n for n in range(3) if all(CallVerdict.of(e, n).verdict in WORKS for e in earlier)
        )
        own = CallVerdict.of(case, least)
        inherited = any(
            rank(CallVerdict.of(e, least).verdict) <= rank(own.verdict) for e in earlier
        )
        return CallVerdict(case, "pass") if inherited else own

    def texts(self, *, judged_only: bool = False) -> list[kept.SpecText]:
        """The specs as YAML. `judged_only` leaves out the cases that no baseline could hold yet."""
        texts = []
        for name, drafts in self._modes.items():
            modes = [mode for mode in drafts if not judged_only or (name, mode) in self.results]
            draft, listed = next(iter(drafts.values())), list(self._places[name])
            comment = ", ".join(listed[:_LISTED_PLACES]) + ", ..." * (len(listed) > _LISTED_PLACES)
            text = f"# {ascii(comment)[1:-1]}\n{kept.as_yaml(name, draft.spec | {'modes': modes})}"
            file = kept.CHAINS if draft.prefix == CHAIN else kept.CALLS
            texts += [kept.SpecText(name, file, text)] if modes else []
        return texts
