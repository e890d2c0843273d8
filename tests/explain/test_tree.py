"""The tree and the timeline, from made-up events."""

import json

from hypothesis import given
from hypothesis import strategies as st

from opcov.backends.xla.backend import XlaBackend
from opcov.explain.explanation import folder_name
from opcov.explain.timeline import timeline
from opcov.explain.trace import Trace
from opcov.explain.tree import TreeText


def enter(number, parent, op, time=0):
    return {
        "enter": number, "parent": parent, "op": op, "arguments": "?", "place": None,
        "backward_of": "", "last": False, "time": time,
    }  # fmt: skip


def test_a_death_in_a_nested_fallback():
    fell = {"within": 2, "fallbacks": ["aten::addmm"], "syncs": 0, "time": 0}
    events = [enter(0, None, "aten::linear"), enter(1, 0, "aten::t"), {"leave": 1, "time": 0}]
    trace = Trace.of([*events, enter(2, 0, "aten::addmm"), fell, enter(3, 2, "aten::_to_cpu")])
    assert TreeText(trace, {trace.last_call(): "in flight"}, XlaBackend.inner_ops).lines() == [
        "aten::linear(?)",
        "|- aten::t(?)",
        "`- aten::addmm(?)  <== in flight",
        "   `- [fallback] aten::addmm ran on the host",
    ]


def test_a_long_tree_keeps_the_op_at_fault():
    events = [e for n in range(500) for e in (enter(n, None, f"op{n}"), {"leave": n, "time": 0})]
    trace = Trace.of(events)
    lines = TreeText(trace, {trace.nodes[300]: "differs"}, ()).lines(limit=80)
    assert [line.split(" (")[0] for line in lines[3:]] == [
        "... 297 more",
        "op300(?)  <== differs",
        "... 199 more",
    ]


@given(st.lists(st.tuples(st.booleans(), st.sampled_from([0, 0, 0, 1, 5000])), max_size=40))
def test_slices_nest_as_the_calls_did_whatever_their_times(steps):
    """Times may be equal, and calls may never end."""
    events, stack, ancestors, now = [], [], {}, 0
    for number, (enters, elapsed) in enumerate(steps):
        now += elapsed
        if enters or not stack:
            events.append(enter(number, stack[-1] if stack else None, str(number), now))
            ancestors[str(number)] = set(map(str, stack))
            stack.append(number)
        else:
            events.append({"leave": stack.pop(), "time": now})
    written = json.loads(timeline(Trace.of(events), []))["traceEvents"]
    spans = {e["name"]: (e["ts"], e["ts"] + e["dur"]) for e in written if e["ph"] == "X"}
    assert spans.keys() == ancestors.keys()
    for name, (start, end) in spans.items():
        assert start < end
        assert {other for other, (a, b) in spans.items() if a < start < b} == ancestors[name]
        assert {other for other, (a, b) in spans.items() if a < end < b} == ancestors[name]


@given(st.text(), st.text())
def test_each_case_has_a_harmless_folder_of_its_own(one, other):
    name = folder_name(f"../{one}")
    assert "/" not in name
    assert len(name) < 200
    assert (name == folder_name(f"../{other}")) == (one == other)
