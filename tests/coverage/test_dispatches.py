"""Real programs on XLA:CPU. The verdict that the recorder is given is stated, to save a run."""

from contextlib import closing

import pytest
import yaml

from opcov.backends.xla.devices import CPU
from opcov.engine import dispatches
from opcov.generate import aten_recipes
from opcov.isolation.worker import DEFAULT_MEMORY
from opcov.program import render
from opcov.program.render import job_for
from opcov.results.records import CaseResult, SizeResult


def record(case, job, verdict, by_size):
    sizes = [
        SizeResult(sizes=point.sizes, verdict=by_size.get(point.sizes.get("n"), verdict))
        for point in job.points
    ]
    return CaseResult(
        id=case.id, spec="", op="", target="", dtype="", mode="", params={}, verdict=verdict,
        static_verdict=None, fallback_ops=[], signal=None, message="", sizes=sizes,
    )  # fmt: skip


@pytest.fixture(scope="module")
def recorder(xla):
    with closing(dispatches.DispatchRecorder(xla, DEFAULT_MEMORY)) as recorder:
        yield recorder


@pytest.fixture
def traced(recorder, cases_of):
    def trace(run, verdict="pass", by_size=None, **keys):
        spec = {"inputs": {"x": {"shape": ["n", 3]}, "w": {"shape": [3]}}, "run": run, **keys}
        (case,) = cases_of(yaml.safe_dump({"case": spec}))
        job = job_for(case, CPU.tolerances)
        return set(recorder.dispatched(job, record(case, job, verdict, by_size or {})))

    return trace


def test_the_lists_come_from_torch(recorder):
    lists = recorder.op_lists()
    on_xla, core = set(lists["XLA"]), set(lists["Core ATen"])
    assert {"add", "nonzero", "gelu_backward", "view_copy", "uniform", "__lshift__"} <= on_xla
    assert {"add", "view", "native_layer_norm", "sym_size"} <= core - {"gelu_backward"}
    assert "gelu_backward" not in core
    assert not {"add_", "__ilshift__", "empty", "arange", "eye", "linear"} & (on_xla | core)
    assert len(on_xla) > 290
    assert len(core) > 140


def test_the_producer_and_static_ops_are_left_out(traced):
    assert traced("x.sin(), w.cos()") == {"sin"}
    assert traced("x") == set()


def test_an_op_counts_at_every_layer(traced):
    assert traced("x.softmax(1).t()") >= {"softmax", "_softmax", "t", "t_copy"}


def test_shape_inference_on_meta_tensors_does_not_count(traced):
    assert traced("F.gelu(x)") == {"gelu"}


def test_a_write_in_place_counts_as_its_twin(traced):
    names = traced("x.sin_()")
    assert "sin" in names
    assert "sin_" not in names


def test_a_dynamic_size_is_a_dynamic_argument(traced):
    assert "expand" in traced("w.expand(x.shape[0], 3)")


def test_backward_counts_and_its_seed_does_not(traced):
    names = traced("F.gelu(x)", modes="backward")
    assert "gelu_backward" in names
    assert not {"sigmoid", "detach"} & names


@pytest.mark.parametrize(("mode", "expected"), [("forward", {"cos"}), ("no_dispatcher", set())])
def test_python_kernels_run_only_in_the_modes_that_have_them(traced, mode, expected):
    run = (
        "import torch.library\n"
        "torch.ops.aten.frac.default.py_impl(torch._C.DispatchKey.AutogradXLA)(torch.cos)\n"
        "x.frac()"
    )
    assert traced(run, modes=mode) == {"frac"} | expected


def test_scalars_come_through_the_watch_unchanged(traced):
    run = (
        "assert (torch.tensor(3, dtype=torch.int32).to(device) - 1).dtype == torch.int32\n"
        "x.copysign(-2.0), x.sin()"
    )
    assert traced(run) >= {"copysign", "sin"}


def test_backward_does_not_cost_the_worker(traced, recorder):
    traced("x")
    worker = recorder._worker
    for _ in range(10):
        traced("x.sin()", modes="backward")
    assert recorder._worker is worker


def test_an_op_that_raises_counts_and_later_ones_do_not(traced):
    assert traced("x.sin().sum(5).cos()", "error") == {"sin", "sum"}


@pytest.mark.parametrize(
    ("end", "verdict"), [("import os; os.abort()", "crash"), ("while True: pass", "timeout")]
)
def test_names_survive_the_process(traced, monkeypatch, end, verdict):
    monkeypatch.setattr(dispatches, "_KNOWN_HANG_SECONDS", 2)
    assert traced(f"x.sin()\n{end}\nx.cos()", verdict) == {"sin"}
    assert traced("x.tan()") == {"tan"}


def test_a_leak_does_not_reach_the_next_case(traced):
    traced("torch.Tensor.sin = torch.Tensor.cos\nx")
    assert traced("x.sin()") == {"sin"}


def test_a_trace_that_an_earlier_case_cut_short_is_made_again(traced, monkeypatch):
    monkeypatch.setattr(render, "is_self_contained", lambda _: True)
    traced("torch.Tensor.sin = None\nx")
    assert traced("x.sin()") == {"sin"}


def test_the_size_that_gets_furthest_is_traced(traced):
    run = "x.sin() if int(x.shape[0]) == 4 else x.cos()"
    others = {0: "pass", 4: "fallback", 10: None}
    assert traced(run, "error", others) == {"sin"}


@pytest.mark.parametrize("verdict", ["blocked", "skip", "invalid"])
def test_an_untested_case_covers_nothing(traced, verdict):
    assert traced("x.sin()", verdict) == set()


@pytest.mark.slow
@pytest.mark.long
def test_each_recipe_reaches_the_op_that_it_is_named_for(recorder, cases_of):
    specs = {name: spec for file in aten_recipes.files().values() for name, spec in file.items()}
    astray = []
    for case in cases_of(yaml.safe_dump(specs)):
        job = job_for(case, CPU.tolerances)
        names = recorder.dispatched(job, record(case, job, "error", {}))
        astray += [case.op] if case.op.removeprefix("aten.") not in names else []
    assert not astray
