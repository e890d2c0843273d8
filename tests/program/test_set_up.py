"""What is moved out of a traced op, and that moving it changes no result."""

import pytest
import torch
import yaml

from opcov.oracle.loading import HOST, LoadedProgram
from opcov.program.render import job_for
from opcov.spec import files
from opcov.spec.cases import expand
from opcov.spec.loader import load


def result(case, *, traced):
    program = LoadedProgram(job_for(case, {}, traced=traced))
    inputs = program.inputs(HOST, program.job.points[-1].sizes, 1)
    return program.call(HOST, inputs)["result"]


@pytest.mark.parametrize(
    ("run", "moved", "kept"),
    [
        ("w = torch.ones(2)\nx * w", "", "torch.ones"),
        ("nn.Linear(2, 3).to(device).eval()(x)", "eval()", "(x)"),
        ("m = nn.Linear(2, 2)\nm.eval()\ny = m(x)\nm.train()\nm(y)", "m.eval()", "m.train()"),
        ("y = x.sin()\ny + torch.randn(2, device=device)", "randn", "sin"),
        ("nn.Linear(x.shape[1], 3)(x)", "", "nn.Linear"),
        ("for _ in range(2):\n  x = nn.Linear(2, 2)(x)\nx", "", "nn.Linear"),
        ("y = x\nclass A(nn.Module):\n  def forward(self, x): return -x\nA()(y)", "class A", "(y)"),
        ("nn.Linear(2, 2).weight", "nn.Linear", ".weight"),
        ("x.sum() + torch.unique(torch.randint(5, (10,))).sum()", "randint", "unique"),
        ("k = (torch.rand(8) > 0.5).nonzero()\nw = k.logsumexp(0)\nx * w", "rand", "logsumexp"),
        ("y = x * 2\nh = 4\nnn.Linear(2, h)(y)", "nn.Linear(2, h)", "(y)"),
        ("t = torch.zeros(2)\nm = nn.ReLU()\nt += m(x).sum(0)\nt", "nn.ReLU", "torch.zeros"),
        ("ms = [nn.Linear(2, 2) for _ in range(2)]\nms[1](ms[0](x))", "ModuleList", "ms[0](x)"),
        ("ms = []\nfor _ in 'ab':\n  ms.append(nn.Tanh())\nms[1](x)", "append", "ms[1](x)"),
        ("m = nn.Linear(2, 2)\nnn.init.ones_(m.weight)\nm(x)", "nn.init", "m(x)"),
        ("x if x.dim() else nn.NoSuchLayer()", "", "NoSuchLayer"),
        (
            "y = x + 1\ndef act(t): return -t\n"
            "class A(nn.Module):\n  def forward(self, x): return act(x)\nA()(y)",
            "class A",
            "(y)",
        ),
    ],
)
def test_only_what_needs_no_input_is_moved(cases_of, run, moved, kept):
    (case,) = cases_of(yaml.safe_dump({"a": {"inputs": {"x": {"shape": ["n", 2]}}, "run": run}}))
    program = job_for(case, {}, traced=True).program
    assert (bool(program.set_up), moved in program.set_up) == (bool(moved), True)
    assert kept in program.op
    torch.testing.assert_close(result(case, traced=True), result(case, traced=False))


def test_the_parameters_of_modules_in_a_list_get_their_gradients_compared(cases_of):
    for made in ("[nn.Linear(2, 2), nn.Linear(2, 2)]", "[nn.Linear(2, 2) for _ in 'ab']"):
        spec = {"inputs": {"x": {"shape": [3, 2]}}, "modes": "backward"}
        (case,) = cases_of(yaml.safe_dump({"a": spec | {"run": f"m = {made}\nm[1](m[0](x))"}}))
        program = LoadedProgram(job_for(case, {}, traced=True))
        assert len(program.call(HOST, program.inputs(HOST, {}, 1))["gradients"]) == 5


def test_the_written_specs_with_modules_mean_the_same_when_traced():
    cases = [case for spec in load(files.find([])) for case in expand(spec)]
    cases = [c for c in cases if "nn." in c.spec.run and "torch_xla" not in c.spec.run]
    assert len(cases) > 10
    for case in cases:
        torch.testing.assert_close(result(case, traced=True), result(case, traced=False))
