"""Traced runs on XLA:CPU."""

import json
import re
import shutil

import pytest

from opcov.core.errors import BadInput
from opcov.explain.diagnosis import Diagnosis, investigate
from opcov.explain.explanation import explain
from opcov.explain.native import native_stack

slow = pytest.mark.slow
NONZERO = {"x": {"shape": ["n", 2], "from": "nonzero"}}
CUSTOM_FUNCTION = """import torch


class Copy(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return x.clone()

    @staticmethod
    def backward(ctx, grad):
        return %s
"""


def slices(folder):
    (file,) = folder.glob("*/trace.json")
    return [event for event in json.loads(file.read_text())["traceEvents"] if event["ph"] == "X"]


def test_the_command_shows_shapes_fallbacks_and_syncs(xla, opcov, spec_file, tmp_path):
    specs = spec_file("""
        layer:
          inputs: {x: {shape: [n, 2], from: nonzero}, w: {shape: [2, 2]}, b: {shape: [2]}}
          dims: {n: {sizes: 4}}
          run: F.linear(x, w, b).sum().item(), torch.linalg.det(w)
          expect: fallback
    """)
    done = opcov("explain", "layer", specs, "--out", tmp_path)
    assert done.returncode == 0, done.stderr
    assert "  aten::linear(f32[<=10, 2], f32[2, 2], f32[2]) -> f32[<=10, 2]\n" in done.stdout
    assert "  `- aten::addmm(f32[2], f32[<=10, 2], f32[2, 2]) -> f32[<=10, 2]" in done.stdout
    assert re.search(r"_local_scalar_dense\(.*\[host sync\]\n", done.stdout)
    assert "on the host: aten::linalg_det -> aten::_linalg_det -> fallback" in done.stdout
    assert done.stdout.count("[fallback]") == 1
    hlo = "".join(file.read_text() for file in tmp_path.glob("*/*.hlo"))
    assert re.search(r"f32\[<=10,2\]\S* dot\(", hlo)
    linear = [event for event in slices(tmp_path) if event["name"] == "aten::linear"]
    assert {event.get("cat") for event in linear} == {None, "cpu_op"}  # ours and the profiler's


def test_a_folder_that_cannot_be_written_ends_it_as_it_ends_a_run(executor, outcome_of, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match="is a file, not a folder"):
        list(explain(executor, outcome_of("x.sin()"), tmp_path / "file", debug=False))


def test_tracing_adds_no_syncs_of_its_own(executor, outcome_of):
    judged = outcome_of("x.relu().sum(0) * x.sum(1).sum().item()")
    trace = investigate(executor, judged).trace
    assert sum(node.syncs for node in trace.walk()) == judged.result.host_syncs > 0


@pytest.mark.parametrize(
    ("run", "route"),
    [
        ("y = x.sin()\ny.roll(1, 0).cos()", ["aten::roll"]),
        ("x.sum(0).mul(2 + x.is_xla).cos()", ["aten::mul"]),
        pytest.param(
            "y = x.sin()\ny.mul_(2)\nF.mse_loss(y, x).exp()", ["aten::mse_loss"], marks=slow
        ),
    ],
)
def test_the_first_op_that_differs_is_named_and_not_its_heirs(executor, outcome_of, run, route):
    found = investigate(executor, outcome_of(run))
    assert [node.op for node in found.culprit.path()] == route
    assert list(found.marks.values()) == ["differs"]


def test_a_death_at_read_back_is_traced_to_the_lazy_op(executor, outcome_of, tmp_path):
    judged = outcome_of("y = x.sin()\nz = y.cumsum(0)\ny, z", inputs=NONZERO, expect="crash")
    text = "\n".join(explain(executor, judged, tmp_path, debug=False))
    assert "kills the process when it is read: aten::cumsum" in text
    (folder,) = tmp_path.glob("explain-*")
    line = int(re.search(r"Python line \(repro.py:(\d+)\): z = y.cumsum\(0\)", text)[1])
    assert (folder / "repro.py").read_text().splitlines()[line - 1] == "    z = y.cumsum(0)"
    assert "reduce-window" in (folder / "last.hlo").read_text()
    assert [event["name"] for event in slices(tmp_path)].count("aten::cumsum") >= 2


@pytest.mark.parametrize("mode", ["forward", "no_dispatcher"])
def test_a_death_that_no_op_explains_points_at_the_read(
    executor, outcome_of, tmp_path, monkeypatch, mode
):
    monkeypatch.setattr(Diagnosis, "place", None)
    judged = outcome_of("x.cumsum(0)", inputs=NONZERO, modes=mode, expect="crash")
    text = "\n".join(explain(executor, judged, tmp_path, debug=False))
    assert re.search(r"Python line \(repro.py:\d+\): got = op\(.*\.cpu\(\)", text)


def test_the_op_in_flight_survives_a_death(executor, outcome_of, tmp_path):
    code = """
import os
if not hasattr(torch.ops.made_up, "explode"):
    torch.library.define("made_up::explode", "(Tensor x) -> Tensor")
    torch.library.impl("made_up::explode", "cpu", torch.clone)
    torch.library.impl("made_up::explode", "xla", lambda x: os.abort())
torch.ops.made_up.explode(x.sin())"""
    judged = outcome_of(code, inputs={"x": {"shape": [2]}}, dims={}, expect="crash")
    text = "\n".join(explain(executor, judged, tmp_path, debug=False))
    assert "op in flight at death: made_up::explode" in text
    assert "signal: SIGABRT" in text
    assert "): torch.library.impl(" in text  # the lambda is the innermost Python frame
    assert [event["args"].get("in flight") for event in slices(tmp_path)] == [None, True]


def test_an_op_that_writes_a_wrong_value_is_named(executor, outcome_of):
    inputs = {"x": {"shape": [4, 2]}, "mean": {"shape": [2]}, "var": {"values": [1, 2]}}
    run = "torch._native_batch_norm_legit(x.sin(), None, None, mean, var, True, 0.1, 1e-5)[0]"
    found = investigate(executor, outcome_of(run, inputs=inputs, dims={}))
    assert found.culprit.path()[0].op == "aten::_native_batch_norm_legit"
    assert "batch_norm" in found.culprit.op


def test_no_cause_is_stated_that_was_not_seen(executor, outcome_of):
    found = investigate(executor, outcome_of("x.sum(0), x.is_xla + 0"))
    assert found.sentences == ["no op was seen to return or write a wrong value when tried alone"]


@pytest.mark.parametrize(
    "fault", ["grad * (1 + grad.is_xla)", "grad.roll(1, 0)", "grad + grad.sin()"]
)
def test_a_fault_in_a_custom_backward_gets_the_modules_line(executor, outcome_of, tmp_path, fault):
    (tmp_path / "my_function.py").write_text(CUSTOM_FUNCTION % fault)
    judged = outcome_of("from my_function import Copy\nCopy.apply(x)", modes="backward")
    text = "\n".join(explain(executor, judged, tmp_path, debug=False))
    assert f"my_function.py:11): return {fault}" in text


@slow
def test_a_loop_that_cannot_be_built_shows_frames_and_computations(executor, outcome_of, tmp_path):
    run = """
import torch_xla.experimental.fori_loop
from torch._higher_order_ops import while_loop
while_loop(lambda i, t: i > 0, lambda i, t: (i - 1, t + gain), (steps, total))"""
    inputs = {"steps": {"values": 4, "dtype": "int32"}, "total": {"values": [1, 2]}}
    judged = outcome_of(run, inputs=inputs | {"gain": {"values": 0}}, dims={})
    text = "\n".join(explain(executor, judged, tmp_path, debug=False))
    assert re.search(r"\n  torch_xla/experimental/fori_loop.py:\d+ \(_xla_while_loop\)", text)
    assert "outside any op" not in text
    body, condition = next(tmp_path.glob("*/last.hlo")).read_text().split("// condcomputation")
    assert " add(" in body
    assert "direction=GT" in condition


def test_a_frozen_size_is_traced_to_the_op_that_was_given_it(executor, outcome_of):
    code = "total = x.sum().item()\ntorch.ones(int(x.shape[0]), device=device)"
    found = investigate(executor, outcome_of(code, dims={"n": {"sizes": [4, 7]}}))
    assert found.culprit.op == "aten::ones"


@slow
@pytest.mark.parametrize(
    ("run", "keys", "sentence"),
    [
        ("x.copysign(-2.0)", {}, "on the host: aten::copysign"),
        ("x.median(1)", {"modes": "backward"}, "PyTorch: aten::value_selecting_reduction_backward"),
        ("x.sin() + x", {}, "op that raised: aten::add"),
        ("x.sin()", {"dtypes": "complex128"}, "differs from eager PyTorch: aten::_to_copy"),
        ("x.sin()", {"modes": "backward"}, "the result agrees with eager PyTorch"),
    ],
)
def test_other_verdicts(executor, outcome_of, run, keys, sentence):
    sentences = investigate(executor, outcome_of(run, **keys)).sentences
    assert any(sentence in each for each in sentences), sentences


@slow
def test_neither_a_sync_nor_a_move_to_the_device_gets_a_sound_op_blamed(executor, outcome_of):
    code = "y = nn.Linear(2, 2).to(device)(x).sum()\nx.sin()\ntorch_xla.sync()\nx.cos() + y"
    found = investigate(executor, outcome_of(code))
    assert [(node.op, mark) for node, mark in found.marks.items()] == [("aten::cos", "raised")]


@slow
@pytest.mark.skipif(not shutil.which("gdb"), reason="needs gdb")
def test_native_frames_come_from_gdb_or_else_from_the_log(executor, outcome_of, monkeypatch):
    judged = outcome_of("x.cumsum(0)", inputs=NONZERO, expect="crash")
    log = "@ 0x7f00 32 xla::MadeUp()"
    stack = native_stack(executor, judged, log, debug=True)
    assert stack.origin == "from gdb", stack.transcript
    assert stack.frames[0].startswith("xla::cpu::")
    monkeypatch.setenv("PATH", "")
    assert native_stack(executor, judged, log, debug=True).frames == ["xla::MadeUp"]
