"""Has workers draft the specs. A worker's death costs the one item that it was at."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

from opcov.isolation.lease import Lease
from opcov.isolation.worker import Ended, Worker
from opcov.scan.calls.journal import Record
from opcov.scan.calls.suite import AFTER_FALLBACK, CHAIN, Draft, Drafted, Suite

_SECONDS = 120
_DIED = {"alone": {"obstacle": "eager PyTorch crashed or hung on the inputs made up for it"}}


def draft(records: Sequence[Record], lease: Lease, prefix: str = "") -> list[Drafted]:
    events = (event or _DIED for event in _each("draft_all", records, lease))
    return [
        Drafted(
            record,
            Draft(**event["alone"], prefix=prefix),
            Draft(**event["chain"], prefix=CHAIN) if "chain" in event else None,
        )
        for record, event in zip(records, events, strict=True)
    ]


def redraft_after_fallbacks(suite: Suite, lease: Lease) -> list[Drafted]:
    """What XLA computes on the host comes back static, so later calls must be tested that way."""
    calls = suite.calls.values()
    suspects = [c for c in calls if suite.verdict(c.alone) in ("fallback", "recompiles")]
    events = _each("find_static", [call.alone.spec for call in suspects], lease)
    static = {c.record.key for c, e in zip(suspects, events, strict=True) if e and e["static"]}
    changed = []
    for record in (call.record for call in calls):  # a source comes before its users
        step = record.step
        operands = tuple(o._replace(after_fallback=o.source in static) for o in step.operands)
        if operands == step.operands:
            continue
        if not step.makes and all(o.after_fallback for o in operands if o.extents):
            static.add(record.key)
        if not all(o.is_static_on_xla(e) for o in step.operands for e in o.extents):
            changed.append(replace(record, step=replace(step, operands=operands)))
    return draft(changed, lease, AFTER_FALLBACK)


def _each(task: str, items: Sequence[object], lease: Lease) -> Iterator[dict[str, Any] | None]:
    """The event of each item, or None where the worker died."""
    done = 0
    while done < len(items):
        with closing(Worker.start(lease)) as worker:
            reply = worker.call(f"opcov.scan.calls.draft:{task}", items[done:], _SECONDS)
        yield from reply.events
        done += len(reply.events)
        if isinstance(reply.outcome, Ended) and done < len(items):
            yield None
            done += 1
