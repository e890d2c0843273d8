"""The tree of a traced run. It is built from the order of events, never from their times."""

import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from opcov.core.facts import Stage
from opcov.core.jobs import Sizes
from opcov.core.places import Place
from opcov.engine.executor import Executor, JudgedCase
from opcov.explain.reruns import rerun, written_inputs
from opcov.isolation.worker import ChildEnded

HOST_SYNC = "host sync"


@dataclass(eq=False)
class Node:
    """One call of an op, with the calls that it made."""

    number: int | None  # None: a sync outside any op, as int(x.shape[0]) makes
    op: str
    arguments: str = ""
    place: Place | None = None  # the user's line that called it
    backward_of: str = ""
    start: int = 0
    end: int | None = None  # None: in flight when the run ended
    result: str = ""
    error: str = ""
    fallbacks: list[str] = field(default_factory=list)
    syncs: int = 0
    parent: "Node | None" = field(default=None, repr=False)
    children: list["Node"] = field(default_factory=list)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def path(self) -> list["Node"]:
        """The calls from the outermost to this one."""
        return [*(self.parent.path() if self.parent else []), self]


@dataclass
class Trace:
    """What a traced run did, up to where it ended."""

    roots: list[Node] = field(default_factory=list)
    nodes: dict[int, Node] = field(default_factory=dict)
    inputs: list[str] = field(default_factory=list)
    stage: Stage = "producer"
    stage_starts: dict[str, int] = field(default_factory=dict)
    last_time: int = 0
    raised: str = ""
    raised_at: Place | None = None  # the user's innermost line
    raised_in: list[Place] = field(default_factory=list)  # the library's frames below that
    ended: ChildEnded | None = None
    cut_short: bool = False
    graphs: list[str] = field(default_factory=list)  # HLO, in the order of execution
    computations: list[str] = field(default_factory=list)  # HLO of the bodies of loops
    files: dict[str, str] = field(default_factory=dict)  # the forms of a traced graph, by name

    @classmethod
    def of(cls, events: Iterable[dict[str, Any]]) -> "Trace":
        trace = cls()
        for event in events:
            trace._add(event)
        return trace

    def _add(self, event: dict[str, Any]) -> None:
        time = self.last_time = event["time"]
        if "stage" in event:
            self.stage = event["stage"]
            self.stage_starts[self.stage] = time
            self.inputs = event.get("inputs", self.inputs)
        elif "enter" in event:
            parent = self.nodes.get(event["parent"])
            node = Node(event["enter"], event["op"], event["arguments"], _place(event))
            node.backward_of, node.start, node.parent = event["backward_of"], time, parent
            self.nodes[event["enter"]] = node
            (parent.children if parent else self.roots).append(node)
            self.cut_short |= event["last"]
        elif left := self.nodes.get(event.get("leave", -1)):
            left.end = time
            left.result, left.error = event.get("result", ""), event.get("error", "")
        elif "within" in event:
            owner = self.nodes.get(event["within"])
            if owner is None:
                owner = Node(None, HOST_SYNC, start=time, end=time)
                self.roots.append(owner)
            owner.fallbacks += event["fallbacks"]
            owner.syncs += event["syncs"]
        elif "raised" in event:
            self.raised, self.raised_at = event["raised"], _place(event)
            self.raised_in = [Place(**frame) for frame in event["frames"]]
        elif "file" in event:
            self.files[event["file"]] = event["text"]
        elif "computation" in event:
            self.computations.append(event["computation"])
        elif "inputs_hlo" in event:
            self.graphs.append(event["inputs_hlo"])

    @property
    def ended_after_the_calls(self) -> bool:
        """Whether it came as far as a graph, whose failure points at none of the calls in it."""
        return self.stage in ("read-back", "graph", "backward")

    def walk(self) -> Iterator[Node]:
        for root in self.roots:
            yield from root.walk()

    def last_call(self) -> Node | None:
        """The innermost call that was in flight at the end, or that raised what ended the run."""
        found, level = None, self.roots
        while failed := [n for n in level if n.end is None or n.error == self.raised != ""]:
            found = failed[-1]
            level = [] if found.fallbacks else found.children
        return found


def _place(event: dict[str, Any]) -> Place | None:
    return Place(**event["place"]) if event["place"] else None


def run_traced(executor: Executor, judged: JudgedCase, sizes: Sizes | None = None) -> Trace:
    """Traces the run that failed, or one at other sizes."""
    with tempfile.TemporaryDirectory() as folder:
        dump = f"{folder}/graphs"
        reply = rerun(executor, judged, "trace", written_inputs(judged), dump, sizes=sizes)
        # A backend may add to the name.
        dumps = [path.read_text(errors="replace") for path in sorted(Path(folder).iterdir())]
    trace = Trace.of(reply.events)
    trace.ended = reply.outcome if isinstance(reply.outcome, ChildEnded) else None
    trace.graphs = executor.backend.graphs_in("".join(dumps)) or trace.graphs
    return trace
