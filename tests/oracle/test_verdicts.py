"""Each detector fires on real torch_xla, and stays quiet on its near miss."""

from contextlib import closing

import pytest

from opcov.backends.xla.backend import XlaBackend
from opcov.backends.xla.devices import CPU
from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from opcov.isolation.worker import Worker
from opcov.program.render import job_for


def by_size(result):
    return {size.sizes["n"]: size.verdict for size in result.sizes}


def test_pass_needs_no_control(case):
    result = case("x.sum(0)")
    assert by_size(result) == dict.fromkeys([0, 1, 4, 7, 10], "pass")
    assert (result.static_verdict, result.host_syncs, result.fallback_ops) == (None, 0, [])


def test_item_is_a_sync_and_not_a_fallback(case):
    result = case("x.sum().item()")
    assert (result.verdict, result.fallback_ops) == ("pass", [])
    assert result.host_syncs >= 1


def test_fallback_names_the_op(case):
    inputs = "{x: {shape: [n, 2], from: nonzero}, w: {shape: [2, 3]}, b: {shape: [3]}}"
    result = case("torch.addmm(b, x, w, beta=2)", inputs)
    assert (result.verdict, result.static_verdict) == ("fallback", "fallback")
    assert result.fallback_ops == ["aten::addmm"]


def test_wrong_only_below_the_bound(case):
    result = case("F.mse_loss(x, x * 2)")
    assert (result.verdict, result.static_verdict) == ("wrong", "pass")
    assert [by_size(result)[size] for size in (4, 7, 10)] == ["wrong", "wrong", "pass"]
    assert result.sizes[2].got != result.sizes[2].want


def test_shape_is_compared_after_read_back(case):
    assert "has shape [10, 3], expected [4, 3]" in case("x.roll(1, 0)", compare="shape").message


def test_error_names_its_stage(case):
    result = case("x + x")
    assert (result.verdict, result.stage, result.static_verdict) == ("error", "op", "pass")
    assert "Exception raised from" not in result.message
    assert case("x.mean(0)", modes="backward").stage == "backward"


def test_code_that_makes_its_own_dynamic_size_has_no_static_control(case):
    result = case("y = w[w > 0]\ny + y", "{w: {shape: [6]}}")
    assert (result.verdict, result.static_verdict) == ("error", None)


def test_a_frozen_size_shows_through_a_warm_compile_cache(case):
    frozen = "torch.ones(int(x.shape[0]), device=device).sum().item()"
    assert [case(frozen).verdict for _ in range(3)] == ["recompiles"] * 3


def test_random_op_keeps_its_graph_and_is_never_called_wrong(case):
    static = "{x: {shape: [n, 3]}, w: {shape: [40]}}"
    assert case("F.dropout(w)", static, compare="shape").verdict == "pass"
    result = case("F.dropout(w)", static)
    assert result.verdict == "invalid"
    assert "random" in result.message


def test_real_crash_records_signal_and_stage(case):
    result = case("x.cumsum(0)", "{x: {shape: [n, 2], from: nonzero}}", expect="[crash, wrong]")
    assert set(result.seen) <= {"crash", "wrong"}
    assert result.static_verdict == "pass"
    assert all(size.verdict for size in result.sizes), "the sweep goes on after a death"


def test_only_the_empty_input_fails(case):
    result = case("x.sum() + (XLA and x.sum().item() == 0)")
    assert (result.verdict, result.only_empty) == ("wrong", True)


def test_size_that_eager_rejects_is_not_judged(case):
    result = case("x.max()")
    assert (result.verdict, by_size(result)[0]) == ("pass", None)


@pytest.mark.parametrize(
    ("code", "keys", "reason"),
    [
        ("x.no_such_method()", {}, "AttributeError"),
        ("x.view(10, 3)", {}, "accepts no size"),
        ("x.view(0, 3)", {}, "accepts no size"),
        ("F.mse_loss(x.log(), x)", {"dims": "{n: {sizes: [7, 10]}}"}, "NaN"),
        ("import os\nx + int.from_bytes(os.urandom(2), 'big')", {}, "each run"),
        ("x.to(torch.float8_e5m2)", {"compare": "unordered"}, "cannot be compared"),
        ("None", {}, "None"),
        ("nn.ReLU()", {}, "ReLU"),
        ("x.sum(0)", {"compare": "got.sum() > want.sum() + 1"}, "own result"),
    ],
)
def test_invalid_is_the_specs_fault(case, code, keys, reason):
    result = case(code, **keys)
    assert (result.verdict, result.as_expected) == ("invalid", False)
    assert reason in result.message


def test_absent_package_that_the_spec_requires_is_a_skip_with_its_name(case):
    result = case("import no_such_package_here\nx", requires="no_such_package_here")
    assert result.verdict == "skip"
    assert "no_such_package_here" in result.message


def test_faulty_transfer_is_not_blamed_on_the_op(case):
    result = case("x.clone()", dtypes="complex128")
    assert (result.verdict, result.stage) == ("blocked", "producer")


@pytest.mark.slow
def test_static_producer_is_blocked_not_passed(xla, cases_of):
    (case,) = cases_of("it: {inputs: {x: {shape: [n, 3]}}, run: x + x}")
    with closing(Executor(Settings(backend=XlaBackend(env={"XLA_EXPERIMENTAL": ""})))) as executor:
        result = executor.run(case).result
    assert result.verdict == "blocked"
    assert "came out static" in result.message


STATIC = "{w: {shape: [6]}}"


@pytest.mark.parametrize(
    ("code", "keys", "verdict"),
    [
        ("w * (1 + 1e-6 * XLA)", {}, "pass"),
        ("w * (1 + 1e-3 * XLA)", {}, "wrong"),
        ("w * (1 + 1e-3 * XLA)", {"tolerance": "1e-2"}, "pass"),
        ("w * (1 + 0.008 * XLA)", {"dtypes": "bfloat16"}, "pass"),
        ("w * (1 + 0.2 * XLA)", {"dtypes": "bfloat16"}, "wrong"),
        ("w * 100000 + XLA", {"dtypes": "int64"}, "wrong"),
        ("w * 0.002 * (not XLA)", {"dtypes": "bfloat16"}, "wrong"),
        ("import random\nw + random.random()", {}, "pass"),
        ("torch.set_default_device(device)\nw + torch.ones(6)", {}, "pass"),
        ("w.half()", {"modes": "backward"}, "pass"),
        ("w.log()", {}, "pass"),
        ("w * (float('nan') if XLA else 1)", {}, "wrong"),
        ("w.flip(0) if XLA else w", {"compare": "unordered"}, "pass"),
        ("-w if XLA else w", {"compare": "close(got.abs(), want.abs())"}, "pass"),
        ("w + XLA", {"compare": "close(got.abs(), want.abs())"}, "wrong"),
        ("(w,) * (1 + XLA)", {}, "wrong"),
        ("w.add_(XLA + 1)\n0", {}, "wrong"),
        ("w.add_(1) if XLA else None\n0", {}, "wrong"),
        ("(w.detach() + (w - w.detach()) * (1 + XLA))", {"modes": "backward"}, "wrong"),
    ],
)
def test_comparison(case, code, keys, verdict):
    assert case(code, STATIC, **keys).verdict == verdict


def test_cancellation_is_not_wrong(case):
    """Both orders of summation are right; they differ by far more than rtol of the result."""
    result = case("((w * 1e4).flip(0) if XLA else w * 1e4).sum() - 1e4 * w.sum()", STATIC)
    assert result.verdict == "pass"


def test_rounding_inside_the_op_is_not_wrong(case):
    layers = "nn.Sequential(nn.Linear(2, 16), nn.ReLU(), nn.Linear(16, 8)).to(device, dtype)(x)"
    inputs, dims = "{x: {shape: [n, 2], from: nonzero}}", "{n: {bound: 100, sizes: 40}}"
    assert case(layers, inputs, dims=dims, dtypes="bfloat16").verdict == "pass"
    cast_back = "F.linear(w.bfloat16(), w.bfloat16()).float()"
    assert case(cast_back, "{w: {shape: [4, 6]}}").verdict == "pass"


def test_small_16_bit_result_is_still_checked(case):
    result = case(
        "F.mse_loss(x, x * 2)", "{x: {shape: [n, 3], range: [0, 0.1]}}", dtypes="bfloat16"
    )
    assert result.verdict == "wrong"


def test_expression_need_not_allow_for_the_empty_input(case):
    assert case("x + 1", compare="(got - want).abs().max() < 1e-3").verdict == "pass"


def test_dtype_is_recorded_and_not_judged(case):
    result = case("w.double() if XLA else w", STATIC)
    assert result.verdict == "pass"
    assert "float64" in result.dtype_note


@pytest.mark.parametrize(
    ("after", "message"), [("sym_max is missing", "failed: sym_max is missing"), ("", "failed")]
)
def test_a_message_keeps_what_follows_its_native_stack(case, after, message):
    text = f"failed \n*** Begin stack trace ***\n\tframe()\n*** End stack trace ***\n{after}"
    result = case(f"if XLA: raise RuntimeError({text!r})\nx", inputs="{x: {shape: [3]}}")
    assert result.message == f"RuntimeError: {message}"


def test_an_input_is_the_same_with_and_without_the_dispatcher(xla, cases_of):
    (it,) = cases_of("it: {inputs: {x: {shape: [2, n, m]}}, modes: backward, run: x}")
    job = job_for(it, CPU.tolerances)
    with Worker.start(xla) as worker:
        made = worker.call("tests.backends.in_child:inputs_both_ways", job, 60).outcome
    assert made["with"] == made["without"]
    assert "set-dimension-size" in made["with"][0]
