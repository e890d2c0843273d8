"""Repros run on XLA:CPU. Where a test does not need a new interpreter, it uses a fork."""

import re

import pytest

from opcov.backends.repro import Repro
from opcov.explain import standalone
from opcov.explain.standalone import Ending, how_often, run_forked, run_standalone, showing

slow = pytest.mark.slow
NONZERO = {"x": {"shape": ["n", 2], "from": "nonzero"}}
WEIGHTED = {"x": {"shape": ["n", 3]}, "w": {"shape": [3]}}
STATIC = {"inputs": {"x": {"shape": [4, 2]}}, "dims": {}}
DATACLASS = "import dataclasses\ndataclasses.make_dataclass('Output', ['hidden'])({})"
TWO_SIZES = {"dims": {"n": {"sizes": [4, 7]}}}


def shows(executor, judged, run=run_forked):
    return showing(judged, run(executor, executor.repro(judged), 60))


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
    executor, outcome_of, tmp_path, verdict, fault, keys
):
    switch = tmp_path / "broken"
    switch.touch()
    code = f"import os, time\nif x.is_xla and os.path.exists({str(switch)!r}): {fault}\nx.sum(0)"
    judged = outcome_of(code, **keys)
    assert judged.result.verdict == verdict
    assert shows(executor, judged) == "shown"
    switch.unlink()
    assert shows(executor, judged) == "absent"


@pytest.mark.parametrize(
    ("run", "keys"),
    [
        ("x.shape, x.shape[0], x.dtype, None, {'sum': x.sum()}", {}),
        (DATACLASS.format("x.tanh()"), {"modes": ["backward"]}),
        ("nn.BatchNorm1d(2).to(device).eval()(x), x.mul_(2).sum()", STATIC),
        ("nn.GRU(2, 2, bidirectional=True).to(device)(x).__len__()", STATIC),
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
def test_the_repro_of_a_pass_exits_with_zero(executor, outcome_of, run, keys):
    judged = outcome_of(run, **keys)
    assert judged.result.verdict == "pass"
    assert shows(executor, judged) == "absent"


@pytest.mark.parametrize(
    ("verdict", "run", "keys"),
    [
        ("wrong", "x.add_(float(x.is_xla)).sum() * 0", {}),
        ("wrong", "x + 1 if x.is_xla else x.add_(1)", {}),
        ("wrong", "nn.BatchNorm1d(2).to(device)(x)", STATIC),
        ("wrong", "x * (-1e-6 if x.is_xla else 1e-6)", {}),
        ("wrong", "x * (-1e-6 if x.is_xla else 1e-6)", {"compare": "close(got, want)"}),
        ("wrong", "y = x.long() + 2**60\ny.double() if x.is_xla else y", STATIC),
        ("wrong", "torch.zeros_like(x)", {"compare": "(got == 0).all()"}),
        ("wrong", DATACLASS.format("x.tanh() * (1 + x.is_xla)"), {}),
        ("wrong", "x.sin(), x.argmax(0) + x.is_xla", {"modes": ["backward"]}),
        ("error", "x.flatten().sum()", {"modes": ["no_dispatcher"]}),
        ("blocked", "x.sin()", {"dtypes": ["complex128"]}),
        ("skip", "import not_a_package\nx", {"requires": ["not_a_package"]}),
        ("invalid", "import not_a_package\nx", {}),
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
def test_each_kind_of_fault_shows_for_its_own_reason(executor, outcome_of, verdict, run, keys):
    judged = outcome_of(run, **keys)
    assert judged.result.verdict == verdict
    assert shows(executor, judged) == "shown"
    assert showing(judged, Ending(1, "NameError: name 'op' is not defined")) == "other"


@slow
def test_a_new_interpreter_gets_its_flags_and_its_allocator_from_the_repro(executor, outcome_of):
    """The fault is there only where the input is dynamic and malloc fills fresh memory."""
    code = """
import ctypes
malloc = ctypes.CDLL(None).malloc
malloc.restype = ctypes.c_void_p
filled = ctypes.string_at(malloc(50_000) + 1000, 64) == bytes([165 ^ 255]) * 64
x.sum(0) + (filled and isinstance(x.shape[0], torch.SymInt))"""
    judged = outcome_of(code)
    assert judged.result.verdict == "wrong"
    assert shows(executor, judged, run_standalone) == "shown"
    # With a second such variable the script starts itself again instead.
    flags = executor.target.flags | {"MALLOC_ARENA_MAX": "4"}
    repro = Repro(judged.job, judged.result, judged.seen, flags, 2**32)
    ending = run_standalone(executor, executor.backend.write_repro(repro), 60)
    assert showing(judged, ending) == "shown"


def test_a_flaky_fault_is_counted(executor, outcome_of, tmp_path, monkeypatch):
    monkeypatch.setattr(standalone, "run_standalone", run_forked)
    turns = tmp_path / "turns"
    turns.touch()
    code = f"""
if x.is_xla:
    with open({str(turns)!r}, "a") as file:
        file.write(".")
        assert file.tell() % 2, "every other time"
x"""
    judged = outcome_of(code, inputs={"x": {"shape": [2]}}, dims={}, expect=["error", "pass"])
    assert judged.result.flaky == ["error", "pass"]
    note = how_often(executor, judged, None)
    assert re.fullmatch(r"Flaky: the fault showed in [23] of 5 runs of this program\.", note)
    assert f"# {note}\n" in executor.repro(judged, note)
