from dataclasses import replace
from types import SimpleNamespace
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from opcov.core.facts import Activity, Event, Observation
from opcov.core.jobs import Point
from opcov.core.messages import signature
from opcov.core.verdicts import VERDICTS
from opcov.engine import judge

SIZES = [0, 1, 4, 7, 10]
POINTS = [Point({"n": size}, (1,), size == 10) for size in SIZES]
JOB = SimpleNamespace(points=POINTS, ran_on=None)
FAULTS = {"differed": "wrong", "raised": "error", "died": "crash", "hung": "timeout"}


def observed_at(size, event="agreed", stage=None, fallback_ops=(), graphs=("g",)):
    return Observation({"n": size}, event, stage, activity=Activity(fallback_ops, 0, graphs))


def sweep(*changes):
    padded = zip(SIZES, [*changes, *[{}] * 5], strict=False)
    return [observed_at(size, **change) for size, change in padded]


facts = st.fixed_dictionaries(
    {
        "event": st.sampled_from(get_args(Event)),
        "stage": st.sampled_from([None, "reference", "producer", "op", "read-back"]),
        "fallback_ops": st.sampled_from([[], ["aten::x"]]),
        "graphs": st.sampled_from([["g"], ["h"]]),
    }
)
sweeps = st.lists(facts, max_size=5).map(lambda changes: sweep(*changes))


@given(sweeps)
def test_pass_means_every_judged_size_agreed_on_the_device(observed):
    judged = [o for o, v in zip(observed, judge.size_verdicts(observed), strict=True) if v]
    sound = all(o.event == "agreed" and not o.activity.fallback_ops for o in judged)
    assert judge.verdict(JOB, observed) != "pass" or (judged and sound)


@given(sweeps, st.randoms())
def test_order_of_sizes_does_not_matter(observed, random):
    assert judge.verdict(JOB, random.sample(observed, 5)) == judge.verdict(JOB, observed)


@given(st.lists(st.sampled_from(list(FAULTS)), min_size=1, max_size=5))
def test_worst_size_wins(events):
    observed = sweep(*({"event": event, "stage": "op"} for event in events))
    worst = min((FAULTS[event] for event in events), key=VERDICTS.index)
    assert judge.verdict(JOB, observed) == worst
    assert FAULTS[judge.telling(JOB, observed).event] == worst


@given(sweeps, st.sampled_from(["reference", "producer"]))
def test_op_is_never_blamed_for_what_came_before_it(observed, stage):
    early = [replace(each, stage=stage) for each in observed]
    assert judge.verdict(JOB, early) in ("blocked", "invalid", "skip")


@given(sweeps, st.integers(0, 5))
def test_a_sweep_agrees_with_any_start_of_itself(observed, length):
    assert judge.agrees(observed[:length], observed)


@given(sweeps)
def test_being_newer_than_torch_excuses_nothing_but_a_refusal(observed):
    verdict = judge.verdict(SimpleNamespace(points=POINTS, ran_on="a newer torch"), observed)
    refused = any(each.event == "rejected" for each in observed)
    usual = judge.verdict(JOB, observed)
    assert verdict == usual or (refused and (usual, verdict) == ("invalid", "skip"))


def test_sizes_0_and_1_may_compile_again():
    assert judge.verdict(JOB, sweep({"graphs": ["a"]}, {"graphs": ["b"]})) == "pass"
    assert judge.verdict(JOB, sweep({}, {}, {"graphs": ["g", "c"]})) == "recompiles"


def test_signature_ignores_shapes_and_numbers():
    first = signature("RuntimeError: f32[<=10,3]{1,0} is not 4 at 0x7f\ntrace")
    assert first == signature("RuntimeError: bf16[2]{0} is not 17 at 0xab")
    assert first != signature("RuntimeError: another cause")
