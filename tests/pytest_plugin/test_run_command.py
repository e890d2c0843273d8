import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from opcov.pytest_plugin.scheduling import available_memory
from tests.helpers import SOUND, results_in, spec, verdicts_in

RAISES = spec("raises", "raise ValueError('<b>&\\x1b[31m|')", op="'<i>op</i>'", tags="fussy")
CONTRACT = {
    "id", "spec", "op", "target", "dtype", "mode", "params", "verdict", "static_verdict",
    "fallback_ops", "signal", "message", "stage", "sizes", "flaky",
}  # fmt: skip


def test_from_surprise_to_baseline_to_fix(xla, opcov, spec_file, tmp_path):
    file = spec_file(SOUND + RAISES)
    run = opcov("run", file, "-n", "2", "--junitxml", "junit.xml")
    assert run.returncode == 1
    assert "error (expected pass)" in run.stdout
    assert "\x1b" not in run.stdout
    assert "<b>" not in (tmp_path / "report" / "matrix.md").read_text()
    assert "<i>op" not in (tmp_path / "report" / "index.html").read_text()
    results = results_in(tmp_path)
    assert (results["format"], results["complete"]) == (1, True)
    assert all(case.keys() >= CONTRACT for case in results["cases"])
    (target,) = results["targets"].values()
    assert "nonzero" in target["flags"]["XLA_EXPERIMENTAL"]
    suite = ElementTree.parse(tmp_path / "junit.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")

    (accept,) = (line for line in run.stdout.splitlines() if "accept:" in line)
    command = accept.replace("accept: opcov", f"{sys.executable} -m opcov")
    assert subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True).returncode == 0
    (baseline,) = (tmp_path / "expected").iterdir()
    assert json.loads(baseline.read_text()) == {"raises[float32]": "error"}

    # A better verdict is a surprise too, on a release that has no baseline as well.
    baseline.rename(baseline.with_name("cpu-2.0.json"))
    run = opcov("run", spec_file(SOUND + spec("raises", "pass")))
    assert run.returncode == 1
    assert "pass (expected error)" in run.stdout
    assert run.stdout.count("held to cpu-2.0.json") == 1


def test_exit_zero_forgives_verdicts_alone(xla, opcov, spec_file):
    assert opcov("run", spec_file(RAISES), "--exit-zero").returncode == 0
    assert opcov("run", spec_file(RAISES), "--exit-zero", "-k", "nothing").returncode == 2


def test_selection_by_tag_and_inherited_flags(xla, opcov, spec_file, tmp_path):
    file = spec_file(SOUND + spec("tagged", "pass", tags="[fussy]"), "odd [name]/a::b.yml")
    run = opcov("run", file, "--tag", "fussy", env={"PYTEST_ADDOPTS": "--nonsense"})
    assert (run.returncode, verdicts_in(tmp_path)) == (0, {"tagged": "pass"})


@pytest.mark.parametrize(
    ("text", "arguments", "said"),
    [
        (
            "a: {run: x, inputs: {}, dtype: int8}\nb: {run: 'x +', inputs: {}}",
            [],
            "specs.yaml:2: b",
        ),
        ("", [], "no specs"),
        (SOUND, ["-k", "nothing_by_this_name"], "matches no case"),
        (SOUND, ["--env", "PJRT_DEVICE=X"], "cannot set PJRT_DEVICE"),
        (SOUND, ["--shard", "3/2"], "--shard takes"),
        (SOUND, ["--junitxml", "specs.yaml/junit.xml"], "is a file"),
        (SOUND, ["missing.yaml"], "no such file"),
    ],
)
def test_bad_input_exits_2_and_keeps_earlier_results(
    xla, opcov, spec_file, tmp_path, text, arguments, said
):
    earlier = spec_file("earlier", "report/results.json")
    run = opcov("run", spec_file(text), *arguments)
    assert run.returncode == 2
    assert said in run.stderr
    assert "Traceback" not in run.stdout + run.stderr
    assert earlier.read_text() == "earlier"


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "opcov", "--help"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "click" in imported
    assert not imported & {"torch", "pytest", "pydantic", "jinja2"}


def test_a_containers_limit_bounds_the_memory_for_workers(tmp_path):
    (tmp_path / "memory.max").write_text("1000\n")
    assert available_memory(tmp_path) == 1000
    (tmp_path / "memory.max").write_text("max\n")
    assert available_memory(tmp_path) > 1000


@pytest.mark.parametrize(("recorded_on", "verdict"), [("9.0", "skip"), ("2.0", "invalid")])
def test_op_of_a_newer_torch_is_skipped(judged, spec_file, recorded_on, verdict):
    spec_file('{"new[float32]": "pass"}', f"expected/cpu-{recorded_on}.json")
    result = judged(spec("new", "torch.op_of_the_future(x)", on_xla=False))["new[float32]"]
    assert (result.verdict, "op_of_the_future" in result.message) == (verdict, True)
