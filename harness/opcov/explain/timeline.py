"""A trace file for Perfetto: torch.profiler's events, and the tree with its dynamic shapes.

The profiler writes nothing for a process that dies and no shape for a dynamic tensor. The tree
has neither gap.
"""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from opcov.engine.executor import Executor, JudgedCase
from opcov.explain.reruns import rerun, written_inputs
from opcov.explain.trace import Node, Trace
from opcov.isolation.worker import ChildEnded

Events = list[dict[str, Any]]
_TREE = {"pid": 0, "tid": 0}
_TICK = 0.01  # microseconds


def profile(executor: Executor, judged: JudgedCase, trace: Trace) -> Events:
    """Gathers torch.profiler's events for the run that failed.

    It stops before a read-back that kills, and does without shapes if they break the profiler.
    """
    if trace.ended and trace.stage != "read-back":
        return []
    written = None if trace.ended else written_inputs(judged)
    for shapes in (True, False):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "profile.json")
            outcome = rerun(executor, judged, "profile", written, str(path), shapes).outcome
            if isinstance(outcome, ChildEnded) or (
                shapes and outcome["raised"] and not trace.raised
            ):
                continue
            try:
                return list(json.loads(path.read_text(errors="replace"))["traceEvents"])
            except (OSError, ValueError):  # the profiler does not escape all that it writes
                continue
    return []


def timeline(trace: Trace, profiled: Events) -> str:
    origin = min((float(event["ts"]) for event in profiled if event.get("ph") == "X"), default=0)
    shifted = [e | {"ts": float(e["ts"]) - origin} if "ts" in e else e for e in profiled]
    name = {"ph": "M", "name": "process_name", "args": {"name": "dispatched ops (another run)"}}
    events = [name | _TREE, *_Slices(trace).events(), *(e for e in shifted if e.get("ts", 0) >= 0)]
    return json.dumps({"traceEvents": events, "displayTimeUnit": "ms"})


class _Slices:
    """Turns calls into events. A viewer nests by time, so each is made later than the last."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        starts = [*trace.stage_starts.values(), *(node.start for node in trace.roots)]
        self._origin = min(starts, default=0)
        self._now = -_TICK

    def events(self) -> Iterator[dict[str, Any]]:
        trace = self.trace
        for root in trace.roots:
            yield from self._of(root)
        if "read-back" in trace.stage_starts:
            start = trace.stage_starts["read-back"]
            yield from self._of(Node(None, "read-back", start=start, end=trace.last_time))
        if last_words := trace.raised or (trace.ended and trace.ended.message):
            yield {"ph": "i", "s": "t", "name": last_words, "ts": self._at(trace.last_time)} | _TREE

    def _of(self, node: Node) -> Events:
        start = self._at(node.start)
        inner = [event for child in node.children for event in self._of(child)]
        end = self._at(self.trace.last_time if node.end is None else node.end)
        details = {
            "arguments": node.arguments,
            "result": node.error or node.result,
            "fallbacks": ", ".join(node.fallbacks),
            "host syncs": node.syncs,
            "in flight": node.end is None,
        }
        own = {"ph": "X", "name": node.op, "ts": start, "dur": round(end - start, 3)}
        return [own | _TREE | {"args": {k: v for k, v in details.items() if v}}, *inner]

    def _at(self, nanoseconds: int) -> float:
        self._now = round(max(self._now + _TICK, (nanoseconds - self._origin) / 1000), 3)
        return self._now
