"""Turns the verdicts of a scan's specs into statements about the program's own lines."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import starmap
from typing import Any

from opcov.core.verdicts import UNTESTED
from opcov.report.terminal import one_line
from opcov.results.scan import Gap, Site
from opcov.scan.calls.case_plan import CallVerdict, CasePlan, DraftedCall, works
from opcov.scan.calls.journal import Origin, Record, Recorded, Unfollowed
from opcov.scan.calls.places import CallPlace, shown
from opcov.spec.fields import Mode


def sites_and_gaps(recorded: Recorded, plan: CasePlan) -> tuple[list[Site], list[Gap]]:
    """The call sites, worst first, and the places that could not be followed or tested."""
    grouped: dict[tuple[CallPlace, str], list[DraftedCall]] = defaultdict(list)
    unfollowed = Counter(recorded.unfollowed)
    for call in plan.calls.values():
        record = call.record
        grouped[record.place, record.step.op].append(call)
        if reason := _why_unchecked(call, plan):
            unfollowed[Unfollowed(record.place, record.step.op, reason)] += record.calls
    ranked = sorted((_site(calls, plan) for calls in grouped.values()), key=lambda pair: pair[0])
    gaps = [
        Gap(**_located(place, plan.home), op=op, reason=reason, calls=calls)
        for (place, op, reason), calls in unfollowed.items()
    ]
    return [site for _, site in ranked], gaps


def _modes(call: DraftedCall) -> list[Mode]:
    return ["forward", "backward"] if call.record.backward else ["forward"]


def _site(calls: list[DraftedCall], plan: CasePlan) -> tuple[tuple[int, bool], Site]:
    record = calls[0].record
    verdicts = [(v, c) for c in calls for mode in _modes(c) if (v := plan.verdict_of(c, mode))]
    unchecked = [reason for call in calls if (reason := _why_unchecked(call, plan))]
    worst, call = min(verdicts, key=lambda pair: pair[0].order) if verdicts else (None, calls[0])
    worst = None if worst and worst.verdict == "pass" and unchecked else worst
    origins = dict.fromkeys(origin for each in calls for origin in each.record.origins)
    cases = [worst.case] if worst else []  # the one that shows the verdict comes first
    drafts = [(d, mode) for c in calls for d in (c.alone, c.chain) for mode in _modes(c)]
    cases += filter(None, starmap(plan.result, drafts))
    notes = _notes(worst, call, plan) if worst else unchecked
    own_code, library_code = record.code
    site = Site(
        **_located(record.place, plan.home),
        code=library_code if record.place.library_file else own_code,
        own_code=own_code,
        op=record.step.op,
        origin="; ".join(_origin(origin, record, plan.home) for origin in origins),
        calls=sum(each.record.calls for each in calls),
        cases=list(dict.fromkeys(case.id for case in cases)),
        verdict=worst.verdict if worst else None,
        note="; ".join(dict.fromkeys(filter(None, notes))),
    )
    return (site.rank, bool(worst and worst.only_empty)), site


def _why_unchecked(call: DraftedCall, plan: CasePlan) -> str:
    forward, case = plan.verdict_of(call, "forward"), plan.result(call.alone)
    if forward and forward.verdict in UNTESTED:
        return f"not tested: {one_line(forward.message)}"
    if not forward and case and call.after_fallback:
        at = call.after_fallback.place.label(plan.home)
        return f"its input may be static after the fallback at {at}, and its chain was not tested"
    if not forward:
        return "its spec did not run" if call.alone.spec else f"no spec: {call.alone.obstacle}"
    untested = (
        call.record.backward and works(forward.case) and not plan.verdict_of(call, "backward")
    )
    return "its backward pass was not tested" if untested else ""


def _notes(found: CallVerdict, call: DraftedCall, plan: CasePlan) -> Iterator[str]:
    step, case, failed = call.record.step, found.case, found.verdict != "pass"
    yield f"{'in the backward pass ' * (failed and case.mode == 'backward')}{found.context}".strip()
    if found.only_empty or (failed and CallVerdict.of(case, 2).verdict == "pass"):
        yield "only when it is empty" if found.only_empty else "only at a size of 0 or 1"
    yield one_line(found.message, 140) * failed
    # A spec that holds a producer is just as dynamic in the static control.
    produces = step.makes or any(operand.positions for operand in step.operands)
    if failed and case is plan.result(call.alone) and not (produces or found.only_empty):
        yield "the same with static inputs" * (case.static_verdict == found.verdict)
    if call.alone.one_size:
        yield "tested at one size, since its sizes depend on each other"
    if call.alone.spec.get("compare") == "shape":
        yield "its values are arbitrary, so only shapes were compared"
    if any(number.replaced for number in step.numbers):
        yield "a number that may come from a tensor was replaced"
    if call.after_fallback or any(operand.after_fallback for operand in step.operands):
        yield "after a fallback its input is static, but of a new size each time"
    if not failed and call.record.chain != () and not works(plan.result(call.chain)):
        broken = [link for link in plan.links(call) if not all(map(works, plan.before(link)))]
        why = "is too long, or could not become a spec"
        why = f"breaks before it, at {broken[0].record.place.label(plan.home)}" if broken else why
        yield f"tested alone: its chain {why}"


def _located(place: CallPlace, home: str) -> dict[str, Any]:
    return {"file": shown(place.file, home), "line": place.line, "via": place.via(home)}


def _origin(origin: Origin, record: Record, home: str) -> str:
    name = "a boolean index" if origin.kind == "bool_index" else origin.op
    own = (origin.place, origin.op) == (record.place, record.step.op)
    return f"{name} {'here' if own else f'at {origin.place.label(home)}'}"
