"""Finds the call at fault. A lazy op returns at once, and fails only when its result is read."""

import time
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Literal

from opcov.core.verdicts import Verdict
from opcov.engine.executor import Executor, JudgedCase
from opcov.explain.reruns import rerun
from opcov.explain.trace import HOST_SYNC, Node, Trace
from opcov.isolation.worker import ChildEnded

How = Literal["differs", "raises", "dies", "hangs"]
_EXPLAINS: dict[Verdict, tuple[How, ...]] = {
    "wrong": ("differs",),
    "error": ("raises",),
    "crash": ("dies",),
    "timeout": ("hangs",),
    "blocked": ("differs", "raises", "dies", "hangs"),
}
SEARCH_SECONDS = 120
_RECHECKED = 4


@dataclass(frozen=True)
class Blame:
    """A call that fails when its result is read, and how it fails."""

    node: Node
    how: How
    message: str
    got: str = ""
    want: str = ""


class Search:
    """Goes through the outermost calls in order, and then down into one that is at fault."""

    def __init__(self, executor: Executor, judged: JudgedCase, trace: Trace) -> None:
        self.executor, self.judged, self.trace = executor, judged, trace
        self._deadline = time.monotonic() + SEARCH_SECONDS
        self.cut_short = ""  # why

    def run(self) -> list[Blame]:
        """The first call that fails in each way, up to the one that accounts for the verdict."""
        wanted = _EXPLAINS.get(self.judged.result.verdict)
        if not wanted or self._raised_with_no_graph_run():
            return []
        found: dict[How, Blame] = {}
        # A sync() would compute the values that are kept, so no run goes past one with any.
        for _, step in groupby(self.trace.roots, key=lambda root: root.op == HOST_SYNC):
            left = _finished(list(step))
            while found.keys().isdisjoint(wanted) and (blame := self._first(left)):
                if blame.how not in found:
                    found[blame.how] = self._innermost(blame)
                left = left[left.index(blame.node) + 1 :]
        return list(found.values())

    def _raised_with_no_graph_run(self) -> bool:
        """Whether the call that raised is the answer, with no part in it for an earlier result.

        What raises outside any call, as autograd's check of a shape does, may be objecting to one.
        """
        last = self.trace.last_call()
        return bool(self.trace.raised and last and not any(node.syncs for node in last.walk()))

    def _innermost(self, blame: Blame) -> Blame:
        inner = None if blame.node.fallbacks else self._first(_finished(blame.node.children))
        return self._innermost(inner) if inner and inner.how == blame.how else blame

    def _first(self, nodes: list[Node]) -> Blame | None:
        blame = self._inspect(nodes)
        if not blame or blame.how != "dies" or blame.node is nodes[0]:
            return blame
        # An earlier read may have damaged the heap, so try the last few alone.
        for node in nodes[nodes.index(blame.node) :: -1][:_RECHECKED]:
            if (alone := self._inspect([node])) and alone.how == "dies":
                return alone
        return replace(blame, message=f"{blame.message}, though not when it is read alone")

    def _inspect(self, nodes: list[Node]) -> Blame | None:
        if not nodes:
            return None
        if time.monotonic() > self._deadline:
            self.cut_short = f"it has run for {SEARCH_SECONDS} s"
            return None
        judged = self.judged
        reply = rerun(self.executor, judged, "inspect", [node.number for node in nodes])
        if not isinstance(reply.outcome, ChildEnded):
            # Right for its arguments, yet unlike the eager run: of use only if nothing else is.
            events = reply.events if judged.result.verdict == "wrong" else []
            suspects = (event["suspect"] for event in events if "suspect" in event)
            return self._blame(reply.outcome or next(suspects, {}))
        read = [event["reading"] for event in reply.events if "reading" in event]
        numbers = [number for number in read if number is not None]
        if not numbers:
            ended = reply.outcome
            said = ended.log.strip().rpartition("\n")[2] if ended.exit_code else ended.message
            self.cut_short = f"a run ended early: {said}"
            return None
        how: How = "hangs" if reply.outcome.hung else "dies"
        return Blame(self.trace.nodes[numbers[-1]], how, reply.outcome.message)

    def _blame(self, event: dict[str, Any]) -> Blame | None:
        return Blame(self.trace.nodes[event.pop("call")], **event) if event else None


def _finished(nodes: list[Node]) -> list[Node]:
    return [n for n in nodes if n.number is not None and n.end is not None and not n.error]


def first_frozen(one: Trace, other: Trace) -> tuple[Node, Node] | None:
    """The first outermost call that is not the same at two sizes."""

    def form(node: Node) -> tuple[str, str, str]:
        """What to compare. A number read from the device does no harm until an op is given it."""
        return node.op, node.arguments, node.result if "[" in node.result else ""

    pairs = zip(one.roots, other.roots, strict=False)
    return next(((ours, theirs) for ours, theirs in pairs if form(ours) != form(theirs)), None)
