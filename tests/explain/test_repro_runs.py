"""Repros run on XLA:CPU. Where a test does not need a new interpreter, it uses a fork."""

import re

import pytest

from opcov.backends.xla.repro import repro_source
from opcov.explain import standalone
from opcov.explain.standalone import Ending, how_often, run_forked, run_standalone, showing

slow = pytest.mark.slow
NONZERO = {"x": {"shape": ["n", 2], "from": "nonzero"}}
WEIGHTED = {"x": {"shape": ["n", 3]}, "w": {"shape": [3]}}
TWO_SIZES = {"dims": {"n": {"sizes": [4, 7]}}}


def outcome(bench, subject, run=run_forked):
    return showing(subject.result, run(bench, bench.repro(subject), 60))


@pytest.mark.parametrize(
    ("verdict", "fault", "keys"),
    [
        ("wrong", "x = x.roll(1, 0)[...]", {}),
        ("error", "x + x", {}),
        ("fallback", "x.median()", {}),
        ("recompiles", "torch.ones(int(x.shape[0]), device=device).sum().item()", TWO_SIZES),
        pytest.param("crash", "os.abort()", {}, marks=slow),
        pytest.param("timeout", "time.sleep(99)", {"timeout": 3}, marks=slow),
    ],
)
def test_a_repro_fails_while_the_fault_is_there_and_no_longer(
    bench, subject_of, tmp_path, verdict, fault, keys
):
    switch = tmp_path / "broken"
    switch.touch()
    code = f"import os, time\nif x.is_xla and os.path.exists({str(switch)!r}): {fault}\nx.sum(0)"
    subject = subject_of(code, **keys)
    assert subject.result.verdict == verdict
    assert outcome(bench, subject) == "shown"
    switch.unlink()
    assert outcome(bench, subject) == "absent"


@pytest.mark.parametrize(
    ("run", "keys"),
    [
        ("x.shape, x.shape[0], x.dtype, None, {'sum': x.sum()}", {}),
        ("x.sin()", {"modes": ["backward"], "compare": "unordered"}),
        ("x.sum(0) * w", {"modes": ["backward"], "inputs": WEIGHTED}),
        pytest.param("x.sin(), x.cos()", {"compare": "shape", "modes": "profiled"}, marks=slow),
        pytest.param(
            "x.sin() * k",
            {"params": {"k": [2]}, "compare": "close(got, x.sin() * k) and not close(got, x)"},
            marks=slow,
        ),
    ],
)
def test_the_repro_of_a_pass_exits_with_zero(bench, subject_of, run, keys):
    subject = subject_of(run, **keys)
    assert subject.result.verdict == "pass"
    assert outcome(bench, subject) == "absent"


@pytest.mark.parametrize(
    ("verdict", "run", "keys"),
    [
        ("wrong", "x.add_(float(x.is_xla)).sum() * 0", {}),
        ("wrong", "x.sin(), x.argmax(0) + x.is_xla", {"modes": ["backward"]}),
        ("error", "x.flatten().sum()", {"modes": ["no_dispatcher"]}),
        ("blocked", "x.sin()", {"dtypes": ["complex128"]}),
        ("skip", "import not_a_package\nx", {}),
        ("invalid", "x.not_a_method()", {}),
        ("invalid", "print()", {}),
        pytest.param("error", "x.sin()", {"modes": ["synced"]}, marks=slow),
        pytest.param(
            "wrong",
            "x.sum(), torch.full([1], 1000 + x.is_xla, device=device)",
            {"dtypes": ["bfloat16"]},
            marks=slow,
            id="an integer that is within the tolerance of the float beside it",
        ),
        pytest.param(
            "crash", "x.is_xla and torch.empty(2**33, dtype=torch.uint8)\nx", {}, marks=slow
        ),
    ],
)
def test_each_kind_of_fault_shows_for_its_own_reason(bench, subject_of, verdict, run, keys):
    subject = subject_of(run, **keys)
    assert subject.result.verdict == verdict
    assert outcome(bench, subject) == "shown"
    assert showing(subject.result, Ending(1, "NameError: name 'op' is not defined")) == "other"


@slow
def test_a_new_interpreter_gets_its_flags_and_its_allocator_from_the_repro(bench, subject_of):
    """The fault is there only where the input is dynamic and malloc fills fresh memory."""
    code = """
import ctypes
malloc = ctypes.CDLL(None).malloc
malloc.restype = ctypes.c_void_p
filled = ctypes.string_at(malloc(50_000) + 1000, 64) == bytes([165 ^ 255]) * 64
x.sum(0) + (filled and isinstance(x.shape[0], torch.SymInt))"""
    subject = subject_of(code)
    assert subject.result.verdict == "wrong"
    assert outcome(bench, subject, run_standalone) == "shown"
    # With a second such variable the script starts itself again instead.
    flags = bench.pool.lease.flags | {"MALLOC_ARENA_MAX": "4"}
    ending = run_standalone(bench, repro_source(subject.job, subject.result, flags), 60)
    assert showing(subject.result, ending) == "shown"


def test_a_flaky_fault_is_counted(bench, subject_of, tmp_path, monkeypatch):
    monkeypatch.setattr(standalone, "run_standalone", run_forked)
    turns = tmp_path / "turns"
    turns.touch()
    code = f"""
if x.is_xla:
    with open({str(turns)!r}, "a") as file:
        file.write(".")
        assert file.tell() % 2, "every other time"
x"""
    subject = subject_of(code, inputs={"x": {"shape": [2]}}, dims={}, expect=["error", "pass"])
    assert subject.result.flaky == ["error", "pass"]
    note = how_often(bench, subject, None)
    assert re.fullmatch(r"Flaky: the fault showed in [23] of 5 runs of this program\.", note)
    assert f"# {note}\n" in bench.repro(subject, note)
