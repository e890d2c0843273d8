"""Real runs on torch.compile and torch.export. Each detector is made to fire."""

from dataclasses import replace

import pytest

from opcov.backends.repro import Repro
from opcov.engine.attempts import attempt
from opcov.explain.diagnosis import investigate
from opcov.explain.explanation import explain
from opcov.explain.standalone import Ending, run_forked, showing
from opcov.repro.issue import issue
from opcov.repro.minimize import Minimizer
from opcov.results.causes import causes

slow, long = pytest.mark.slow, pytest.mark.long
both = pytest.mark.parametrize("backend", ["inductor", "export"])
UNDER_TEST = "from opcov.backends.runtime import OpTrial\n"


def verdicts(judged):
    return [size.verdict for size in judged.result.sizes]


def repro_shows(executor, judged):
    return showing(judged, run_forked(executor, executor.repro(judged), 120))


def test_a_size_of_one_shows_inductors_squeeze_and_not_exports(judge, executors):
    judged = judge("inductor", "x.squeeze()")
    assert verdicts(judged) == ["pass", "wrong", "pass", "pass", "pass"]
    assert judged.result.static_verdict == "pass"
    assert repro_shows(executors["inductor"], judged) == "shown"
    assert judge("export", "x.squeeze()").result.verdict == "pass"


@both
def test_a_failed_guard_is_an_error_whose_cause_is_pytorchs_line(judge, executors, backend):
    judged = judge(backend, "x.logsumexp(0)")
    other = judge(backend, "x.t().logsumexp(1) * 2", op="another").result
    (cause,) = causes([judged.result, other])
    assert (judged.result.verdict, judged.result.static_verdict) == ("error", "pass")
    assert "in torch/_refs/__init__.py:" in cause.fault.signature
    assert cause.freed == ["another", "case"]
    assert showing(judged, Ending(1, "RuntimeError: Could not run aten::amax")) == "other"
    assert repro_shows(executors[backend], judged) == "shown"


@both
def test_a_branch_on_the_size_is_the_specs_own_guard(judge, backend):
    judged = judge(backend, "x + 1 if x.shape[0] > 3 else x")
    assert judged.seen.guard_at == "the spec's own code"


def test_a_graph_break_is_an_error(judge):
    result = judge("inductor", "torch._dynamo.graph_break()\nx").result
    assert (result.verdict, result.message.partition(":")[0]) == ("error", "Unsupported")


@both
def test_a_size_that_is_not_unbacked_is_no_pass(judge, executors, backend):
    job = judge(backend, "x.t()").job
    backed = job.program.producers.replace(".nonzero().squeeze(1)", ".long()")
    job = replace(job, program=replace(job.program, producers=backed))
    with executors[backend].pool.start() as worker:
        assert {seen.event for seen in attempt(worker, job).sweep(job)} == {"static"}


def test_a_run_in_which_nothing_is_traced_is_no_pass(judge, tmp_path):
    run = "import never_compiling\nx.t()"
    (tmp_path / "never_compiling.py").write_text(
        "import torch\ntorch.compiler.set_stance('force_eager')"
    )
    assert judge("inductor", run).result.verdict == "blocked"


@slow
def test_a_second_graph_for_another_size_is_seen(judge, tmp_path):
    counting = "def Late():\n  runs.extend([0] * OpTrial.under_way)\n  return len(runs) > 3"
    (tmp_path / "turns.py").write_text(f"{UNDER_TEST}runs = []\n{counting}")
    run = "from turns import Late\nlate = Late()\nx.t() if late else x.transpose(0, 1)"
    assert judge("inductor", run, dims={"n": {"sizes": [4, 7]}}).result.verdict == "recompiles"


@slow
@pytest.mark.parametrize(
    "producer",
    ["index_select", "nonzero", *(pytest.param(p, marks=long) for p in ("bool_index", "expand"))],
)
def test_gradients_are_compared_whatever_makes_the_input(judge, producer):
    run = f"""{UNDER_TEST}
class Twice(torch.autograd.Function):
    forward = staticmethod(lambda ctx, x: x * 2)
    backward = staticmethod(lambda ctx, grad: grad * (2 + fault * OpTrial.under_way))
Twice.apply(x)"""
    keys = {"inputs": {"x": {"shape": ["n", 2], "from": producer}}, "modes": "backward"}
    keys |= {"dims": {"n": {"sizes": [4]}}}
    assert judge("inductor", run, params={"fault": [0]}, **keys).result.verdict == "pass"
    if producer == "index_select":
        assert (
            judge("inductor", run, params={"fault": [1]}, **keys).seen.difference.part
            == "gradients"
        )


@slow
@both
@pytest.mark.parametrize(
    "run",
    [
        "layer = nn.Linear(2, 3).to(device)\nlayer(x) + torch.randn(3).to(device)",
        "norm = nn.BatchNorm1d(2).to(device)\nnorm(w).sum(0) + x",
        "x.mul_(2), w.add_(1)\nw.sum()",
    ],
    ids=["modules and draws", "buffers", "writes"],
)
def test_what_surrounds_an_op_does_not_fail_in_its_name(judge, executors, backend, run):
    inputs = {"x": {"shape": ["n", 2]}, "w": {"shape": [3, 2]}}
    judged = judge(backend, run, inputs=inputs, dims={"n": {"sizes": [4, 7]}})
    assert judged.result.verdict == "pass", judged.result.message
    assert repro_shows(executors[backend], judged) == "absent"


def test_memory_that_eager_pytorch_never_wrote_is_no_answer(judge):
    inputs = {"x": {"shape": ["n", 4]}, "y": {"shape": ["n"], "dtype": "int64", "range": [0, 4]}}
    judged = judge("export", "F.multi_margin_loss(x, y, reduction='sum')", inputs=inputs)
    assert verdicts(judged) == [None, "pass", "pass", "pass", "pass"]


def test_random_numbers_written_in_place_are_held_to_compare_alone(judge):
    assert judge("inductor", "x.uniform_()", compare="(got >= 0).all()").result.verdict == "pass"


def test_a_lost_write_to_a_dynamic_input_is_wrong(judge):
    judged = judge("export", f"{UNDER_TEST}OpTrial.under_way or x.add_(1)\nx.sum(0) * 0")
    assert judged.seen.difference.path == "input x"


@both
def test_a_spec_that_uses_torch_xla_is_skipped(judge, backend):
    result = judge(backend, "torch_xla.sync()\nx").result
    assert (result.verdict, result.message[:14]) == ("skip", "uses torch_xla")


def test_one_programs_names_do_not_reach_the_next(judge):
    assert judge("inductor", "x.t()").result.verdict == "pass"
    assert (
        judge("inductor", "F.dropout(x, 0.0, False).t() if math.pi else x").result.verdict == "pass"
    )


@slow
def test_explain_names_the_op_and_leaves_the_graph_and_the_kernel(judge, executors, tmp_path):
    judged = judge("inductor", "y = x.sin()\ny.squeeze().cos()", dims={"n": {"sizes": [1]}})
    text = "\n".join(explain(executors["inductor"], judged, tmp_path, debug=False))
    assert "differs from eager PyTorch: Tensor.squeeze" in text
    assert "): return y.squeeze().cos()" in text
    assert "nonzero" in next(tmp_path.glob("*/graph.txt")).read_text()
    assert 'extern "C"' in next(tmp_path.glob("*/kernel.py")).read_text()


@slow
@pytest.mark.parametrize("backend", [pytest.param("inductor", marks=long), "export"])
def test_an_issue_has_pytorchs_headings_the_guard_and_a_small_program(judge, executors, backend):
    executor = executors[backend]
    judged = judge(backend, "y = x.t()\ny.logsumexp(0)")
    assert "logsumexp" in investigate(executor, judged).culprit.op
    judged = Minimizer(executor, judged, 10).run().judged
    text = issue(executor, judged, executor.repro(judged))
    headings = [line for line in text.splitlines() if line.startswith("### ")]
    assert headings == ["### 🐛 Describe the bug", "### Error logs", "### Versions"]
    assert "the guard is in torch/_refs/__init__.py" in text
    assert ".t()" not in text
    assert "site-packages" not in text


@slow
def test_the_repro_of_a_dataclass_opens_it_outside_the_graph(judge, executors, tmp_path):
    boxes = "import dataclasses\n@dataclasses.dataclass\nclass Box:\n  value: object"
    (tmp_path / "boxes.py").write_text(f"{boxes}\ndef boxed(x):\n  return Box(x.squeeze())")
    judged = judge("inductor", "import boxes\nboxes.boxed(x)", dims={"n": {"sizes": [1]}})
    assert judged.seen.difference.path == "result.value"
    assert repro_shows(executors["inductor"], judged) == "shown"


def test_a_repro_names_the_compiler_without_its_folder(judge, executors):
    executor, judged = executors["export"], judge("export", "x.logsumexp(0)")
    flags = {"CXX": "/home/someone/bin/g++-13"}
    text = executor.backend.write_repro(Repro(judged.job, judged.result, judged.seen, flags, 2**30))
    assert ('"CXX": "g++-13"' in text, "someone" in text) == (True, False)
