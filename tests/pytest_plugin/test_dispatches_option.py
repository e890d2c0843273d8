"""Selecting cases by the ops that they reach."""

import subprocess
import sys

import pytest

from opcov.results import reach
from opcov.spec import files
from opcov.spec.cases import expand
from opcov.spec.loader import load
from tests.helpers import results_in, verdicts_in

SPECS = """
elu: {inputs: {x: {shape: [n, 2]}}, run: F.elu(x), modes: [forward, backward]}
static: {inputs: {x: {shape: [3]}}, run: F.elu_(x)}
other: {inputs: {x: {shape: [n, 2]}}, run: x.sum(0)}
"""


@pytest.mark.parametrize("traced", [False, True])
def test_every_bundled_case_is_recorded(traced):
    cases = [case for spec in load(files.find([], full=True)) for case in expand(spec)]
    cases = [case for case in cases if not traced or case.mode in ("forward", "backward")]
    assert [case.id for case in cases if reach.reached_by(case, traced=traced) is None] == []


def test_pytest_selects_from_the_catalog_with_no_earlier_run():
    command = [sys.executable, "-m", "pytest", "--co", "-q", "--dispatches", "aten::elu_backward"]
    listed = subprocess.check_output(
        [*command, "op_specs"], cwd=files.bundled().parent, text=True
    ).splitlines()
    ids = [line.partition("::")[2] for line in listed if "::" in line]
    assert {"aten.elu_backward[float32]", "F.selu.first[float32-backward]"} <= set(ids)
    assert len(ids) < 10


@pytest.mark.slow
def test_own_specs_run_until_they_are_recorded(xla, opcov, spec_file, tmp_path):
    specs = spec_file(SPECS)
    ran = opcov("run", specs, "--dispatches", "aten::elu", "--exit-zero")
    assert "4 cases ran only because" in ran.stdout
    assert opcov("dispatches", specs).returncode == 0
    opcov("run", specs, "--dispatches", "torch.ops.aten.elu_.default")
    assert verdicts_in(tmp_path).keys() == {"elu", "elu[float32-backward]", "static"}
    assert all("elu" in case["reaches"] for case in results_in(tmp_path)["cases"])
    slip = opcov("run", specs, "--dispatches", "aten::elu,aten::elu_backwards")
    assert (slip.returncode, "did you mean elu_backward" in slip.stderr) == (2, True)
