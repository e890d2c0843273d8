"""A warm worker spares a case the work of an earlier one, and the case sees no difference."""

from dataclasses import replace

import pytest

from opcov.backends.xla.devices import CPU
from opcov.isolation.worker import Worker
from opcov.program.render import job_for
from tests.helpers import spec

INPUTS = "{x: {shape: [n, 3]}, y: {shape: [n, 3]}, w: {shape: [3]}}"
DRAWS = "x = x.sum(0) * y.tanh().sum(0) * w * torch.rand(3).to(device)"
RUNS = 3  # one size, three paddings


@pytest.fixture
def job(cases_of):
    def make(code, inputs=INPUTS, **keys):
        dims = "{n: {sizes: 4}}"
        (case,) = cases_of(spec("it", code, on_xla=False, inputs=inputs, dims=dims, **keys))
        return job_for(case, CPU.tolerances)

    return make


def run(worker, job, *, warm=True):
    """How often the inputs were built on the device, and all that was observed."""
    task = "tests.backends.in_child:observe_counting_builds"
    reply = worker.call(task, replace(job, warm=warm), 60)
    assert not reply.outcome["unfit"]
    (seen,) = (event["observation"] for event in reply.events if "point" in event)
    return reply.outcome["builds"], seen


@pytest.fixture
def worker(xla):
    with Worker.start(xla) as started:
        yield started


@pytest.mark.parametrize("mode", ["forward", "backward"])
def test_untouched_inputs_serve_the_next_case(worker, job, mode):
    second = job(DRAWS, modes=mode)
    builds, alone = run(worker, second, warm=False)
    assert (builds, alone["event"]) == (RUNS, "agreed")
    assert run(worker, job("w.add_(1); x = x.requires_grad_().sum(0) + w"))[0] == RUNS
    assert run(worker, second) == (0, alone)
    assert run(worker, job("assert not x.requires_grad; x = x.sum(0)"))[1]["event"] == "agreed"


@pytest.mark.parametrize(
    "touch",
    [
        "y.mul_(2)",
        "y.data.mul_(2)",
        "y.unsqueeze(0).mul_(2)",
        "y.cpu()",
        "torch.autograd.backward(y.requires_grad_().sum())",
        "if device.type == 'xla': y.mul_(2); raise ValueError",
        "if device.type == 'xla': w = w + 1",
    ],
)
def test_inputs_that_a_case_touched_are_built_anew(worker, job, touch):
    second = job(DRAWS)
    _, alone = run(worker, second)
    run(worker, job(f"{touch}\nx = w"))
    builds, seen = run(worker, second)
    assert builds > 0
    assert seen == alone


def test_inputs_that_an_op_refused_serve_the_next_case(worker, job):
    second = job(DRAWS)
    _, alone = run(worker, second)
    assert (
        run(worker, job("x.tanh(), y.sum(0)\nassert device.type == 'cpu'"))[1]["event"] == "raised"
    )
    assert run(worker, second) == (0, alone)


@pytest.mark.parametrize("shape", ["[3, n]", "[0, n]"])
def test_a_size_that_one_case_read_is_no_cheaper_for_the_next(worker, job, shape):
    reads = job("x = int(x.shape[1])", f"{{x: {{shape: {shape}}}}}")
    first, second = (run(worker, reads)[1] for _ in range(2))
    assert first == second
    assert first["event"] == "agreed"


def test_a_comparison_that_writes_reaches_no_later_run(worker, job):
    compare = "close(got, want) and want.neg_() is not None and w.neg_() is not None"
    writes = job("x = x.sum(0) * w", compare=compare)
    assert [run(worker, writes)[1]["event"] for _ in range(2)] == ["agreed"] * 2


def test_kept_inputs_do_not_join_a_sync(worker, job):
    syncs = job("x = x * 2", inputs="{x: {shape: [3]}, y: {shape: [n]}}", modes="synced")
    _, alone = run(worker, syncs, warm=False)
    run(worker, job(DRAWS))
    assert run(worker, syncs) == (RUNS, alone)


def test_a_sync_in_disguise_leaves_no_computed_input_for_a_later_case(worker, job):
    second = job(DRAWS)
    _, alone = run(worker, second)
    hidden = "if device.type == 'xla': getattr(__import__('torch_' + 'xla'), 'sy' + 'nc')()"
    run(worker, job(hidden, inputs="{x: {shape: [3]}, y: {shape: [n]}}"))
    assert run(worker, second) == (RUNS, alone)


@pytest.mark.parametrize(
    "given", ["{shape: [n, 2000]}", "{shape: [n, n]}", "{shape: [n], from: masked_select}"]
)
def test_other_inputs_are_not_kept(worker, job, given):
    twice = job("x = x.sum()", f"{{x: {given}}}")
    assert run(worker, twice)[0] == run(worker, twice)[0] == RUNS


def test_backward_reads_its_result_with_the_forward_cases_graph(worker, job):
    forward, backward = (
        run(worker, job("x = x.tanh()", modes=mode))[1]["activity"]["graphs"]
        for mode in ("forward", "backward")
    )
    assert set(forward) < set(backward)


@pytest.mark.parametrize(
    ("code", "spared"),
    [
        ("x = x.tanh()", 2),
        ("x = x.clone()", 2),  # its gradient is the seed itself
        ("x = x.tanh().t()", 2),
        ("x = x.tanh(); x.register_hook(lambda grad: grad * grad)", 0),
        ("x = x.tanh(); x = x, x.sum(0)", 0),
    ],
)
def test_a_warm_worker_skips_the_seeds_graphs_and_nothing_else(worker, job, code, spared):
    backward = job(code, "{x: {shape: [n, 3]}}", modes="backward")
    (_, stock), (_, quick) = (run(worker, backward, warm=warm) for warm in (False, True))
    ran, also = (set(seen["activity"].pop("graphs")) for seen in (stock, quick))
    assert quick == stock
    assert (len(ran - also), also - ran) == (spared, set())
