"""Turns the verdicts of a scan's specs into statements about the program's own lines."""

import linecache
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from opcov.core.verdicts import UNTESTED
from opcov.report.terminal import one_line
from opcov.results.records import CaseResult
from opcov.results.scan import Gap, Site
from opcov.scan.calls import places
from opcov.scan.calls.blame import Judged, judge, rank
from opcov.scan.calls.journal import Loss, Origin, Place, Recorded
from opcov.scan.calls.suite import WORKS, Drafted, Suite
from opcov.spec.fields import Mode


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def sites_and_gaps(recorded: Recorded, suite: Suite) -> tuple[list[Site], list[Gap]]:
    """The call sites, worst first, and the places that could not be followed or tested."""
    return _Describer(recorded, suite).describe()


def summary(sites: list[Site], gaps: list[Gap]) -> str:
    """Counts the sites by verdict, in a sentence."""
    blind = f" {counted(len(gaps), 'place')} could not be followed or tested." if gaps else ""
    if not sites:
        return f"No call was seen to meet a size that depends on data.{blind}"
    counts = Counter(site.verdict or "not checked" for site in sites)
    shares = ", ".join(f"{count} {verdict}" for verdict, count in counts.items())
    return f"{counted(len(sites), 'call site')} met a dynamic size: {shares}.{blind}"


class _Describer:
    def __init__(self, recorded: Recorded, suite: Suite) -> None:
        self.recorded, self.suite = recorded, suite
        self._gaps = Counter(recorded.losses)

    def describe(self) -> tuple[list[Site], list[Gap]]:
        grouped: dict[tuple[Place, str], list[Drafted]] = defaultdict(list)
        for call in self.suite.calls.values():
            grouped[call.record.place, call.record.step.op].append(call)
        ranked = sorted(map(self._site, grouped.values()), key=lambda pair: pair[0])
        gaps = [
            Gap(**self._located(loss.place), op=loss.op, reason=loss.reason, calls=calls)
            for loss, calls in self._gaps.items()
        ]
        return [site for _, site in ranked], gaps

    def _site(self, calls: list[Drafted]) -> tuple[tuple[int, bool], Site]:
        record = calls[0].record
        judged = [(each, call) for call in calls for each in judge(self.suite, call)]
        unchecked = [self._note_unchecked(call) for call in calls]
        worst, call = min(judged, key=lambda pair: pair[0].order) if judged else (None, calls[0])
        verdict = worst.verdict if worst else None
        if any(unchecked) and verdict == "pass":
            verdict = None
        notes = self._notes(worst, call) if worst and verdict else filter(None, unchecked)
        origins = dict.fromkeys(origin for each in calls for origin in each.record.origins)
        place = record.place
        code = linecache.getline(place.library_file or place.file, place.library_line or place.line)
        # The case that shows the verdict comes first.
        cases = [worst.case.id] if worst else []
        cases += [case.id for each in calls for case in self._cases(each)]
        site = Site(
            **self._located(place),
            code=one_line(code),
            op=record.step.op,
            origin="; ".join(self._origin(origin, place, record.step.op) for origin in origins),
            calls=sum(each.record.calls for each in calls),
            cases=list(dict.fromkeys(cases)),
            verdict=verdict,
            note="; ".join(dict.fromkeys(notes)),
        )
        return (rank(verdict), bool(worst and worst.only_empty)), site

    def _cases(self, call: Drafted) -> Iterator[CaseResult]:
        modes: list[Mode] = ["forward", "backward"] if call.record.backward else ["forward"]
        found = (self.suite.result(d, mode) for d in (call.alone, call.chain) for mode in modes)
        return filter(None, found)

    def _note_unchecked(self, call: Drafted) -> str:
        record, alone = call.record, call.alone
        case, backward = self.suite.result(alone), self.suite.result(alone, "backward")
        reason = ""
        if not alone.spec and not self.suite.result(call.chain):
            reason = f"no spec: {alone.obstacle}"
        elif alone.spec and case is None:
            reason = "its spec did not run"
        elif case and case.verdict in UNTESTED:
            reason = f"not tested: {one_line(case.message)}"
        elif record.backward and self.suite.usable(alone) and not backward:
            reason = "its backward pass was not tested"
        if reason:
            self._gaps[Loss(record.place, record.step.op, reason)] += record.calls
        return reason

    def _notes(self, judged: Judged, call: Drafted) -> Iterator[str]:
        suite, verdict = self.suite, judged.verdict
        if judged.context and (verdict != "pass" or "backward" not in judged.context):
            yield judged.context
        if judged.only_empty:
            yield "only when it is empty"
        if verdict != "pass" and judged.message:
            yield one_line(judged.message, 140)
        # A spec that holds its own producer is just as dynamic in the static control.
        controlled = judged.case is suite.result(call.alone) and not call.record.step.makes
        if controlled and judged.case.static_verdict == verdict and not judged.only_empty:
            yield "the same with static inputs"
        if call.alone.one_size:
            yield "tested at one size, since its sizes depend on each other"
        if call.alone.spec.get("compare") == "shape":
            yield "its values are arbitrary, so only shapes were compared"
        if any(number.replaced for number in call.record.step.numbers):
            yield "a number that may come from a tensor was replaced"
        if any(operand.after_fallback for operand in call.record.step.operands):
            yield "after a fallback its input is static, but of a new size each time"
        if verdict == "pass" and call.record.chain != ():
            yield from self._chain_note(call)

    def _chain_note(self, call: Drafted) -> Iterator[str]:
        """What a pass leaves open, where no chain bears it out."""
        suite = self.suite
        if suite.verdict(call.chain) in WORKS:
            return
        for link in suite.links(call):
            if not {suite.verdict(link.alone), suite.verdict(link.chain) or "pass"} <= WORKS:
                at = self._short(link.record.place)
                yield f"tested alone: its chain breaks before it, at {at}"
                return
        yield "tested alone: its chain is too long, or could not become a spec"

    def _located(self, place: Place) -> dict[str, Any]:
        via = self._short(place) if place.library_file else ""
        return {"file": places.shown(place.file, self.suite.home), "line": place.line, "via": via}

    def _short(self, place: Place) -> str:
        file = places.shown(place.library_file or place.file, self.suite.home)
        return f"{file}:{place.library_line or place.line}"

    def _origin(self, origin: Origin, place: Place, op: str) -> str:
        name = "a boolean index" if origin.kind == "bool_index" else origin.op
        own = (origin.place, origin.op) == (place, op)
        return f"{name} {'here' if own else f'at {self._short(origin.place)}'}"
