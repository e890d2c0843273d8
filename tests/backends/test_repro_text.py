"""The text of a repro, for made-up records."""

import ast
import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from opcov.backends.repro import Repro
from opcov.backends.xla.backend import XlaBackend
from opcov.backends.xla.devices import CPU, TPU
from opcov.core.facts import Observation, Output, Outputs
from opcov.program.render import job_for
from opcov.results.records import CaseResult, SizeResult
from opcov.spec.cases import NamedSpec, expand
from opcov.spec.model import Spec

FLAGS = XlaBackend().flags()


def repro_source(job, result, flags, device=CPU, slack=0.0):
    outputs = Outputs({"result": Output("result", "Tensor", 1e-4, 1e-5)})
    event = "hung" if result.verdict == "timeout" else "agreed"
    seen = Observation({"n": 4}, event, pad=-1, outputs=outputs, slack=slack)
    return XlaBackend(device).write_repro(Repro(job, result, seen, flags, 2**32))


def job_of(folder, run="x.sum(0)"):
    spec = Spec(run=run, inputs={"x": {"shape": ["n", 2]}})
    return job_for(next(expand(NamedSpec("made_up", spec, folder / "specs.yaml", 1))), {})


def record(verdict="wrong", **fields):
    sizes = [SizeResult(sizes={"n": n}, verdict=verdict, pad=-1) for n in (0, 1, 4, 7, 10)]
    usual = {
        "id": "made_up[float32]", "spec": "made_up", "op": "sum", "target": "made up",
        "dtype": "float32", "mode": "forward", "params": {}, "static_verdict": None,
        "fallback_ops": [], "signal": None, "message": "", "sizes": sizes,
    }  # fmt: skip
    return CaseResult(verdict=verdict, **usual | fields)


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    return job_of(tmp_path_factory.mktemp("specs"))


@pytest.mark.parametrize("verdict", ["crash", "timeout", "wrong", "error", "fallback", "pass"])
def test_it_is_short_and_holds_the_text_that_was_judged(job, verdict):
    source = repro_source(job, record(verdict), FLAGS)
    assert len(source.splitlines()) < 30
    assert job.program.functions in source
    assert "producers(device, *data(n=4, pad=-1))" in source
    assert "opcov" not in source


def test_it_imports_what_it_uses_in_two_lines(tmp_path):
    job = job_of(tmp_path, "nn.Tanh()(F.relu(x)) * math.pi")
    lines = repro_source(job, record("fallback"), FLAGS).splitlines()
    assert [line for line in lines if line.startswith(("import", "from"))] == [
        "import ctypes, math, os",
        "import torch, torch.nn as nn, torch.nn.functional as F, torch_xla, "
        "torch_xla.debug.metrics as metrics",
    ]


@given(st.text(), st.text())
@example("a\nimport evil", "b\rimport evil\x0c\x00")
@example("coding: utf-7 +AAo-import evil", "coding=unicode_escape \\nimport evil")
@example("", "no answer in time: exited with code 0")
def test_names_and_messages_never_become_code(job, name, message):
    plain = ast.dump(ast.parse(repro_source(job, record(), FLAGS)))
    source = repro_source(job, record(id=name, message=message), FLAGS)
    assert ast.dump(ast.parse(source.encode())) == plain


@pytest.mark.parametrize("name", ["XLA_FLAGS", "MALLOC_ARENA_MAX"])
def test_a_variable_arrives_as_it_was_given(job, tmp_path, name):
    value = "'\"\\ \n#é😀"
    head = repro_source(job, record(), FLAGS | {name: value}).partition("import torch")[0]
    script = tmp_path / "head.py"
    script.write_text(f"{head}assert os.environ[{name!r}] == {value!a}\nprint('ran')")
    assert subprocess.check_output([sys.executable, script], text=True) == "ran\n"


def test_a_tpu_repro_sets_the_precision_that_the_verdict_assumed(job):
    source = repro_source(job, record(), FLAGS, TPU)
    assert '_xla_set_mat_mul_precision("highest")' in source
    assert "precision" not in repro_source(job, record(), FLAGS)


def test_error_that_rounding_accounted_for_is_allowed_again(job):
    assert "atol=0.505," in repro_source(job, record("pass"), FLAGS, slack=0.5)


def test_only_a_module_beside_the_spec_is_carried_along(tmp_path):
    job = job_of(tmp_path, "import my_layers\nmy_layers.f(x)")
    assert "MODULES" not in repro_source(job, record(), FLAGS)
    (tmp_path / "my_layers.py").touch()
    source = repro_source(job, record(), FLAGS)
    assert ("'my_layers.py': " in source, str(tmp_path) in source) == (True, False)
