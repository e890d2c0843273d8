import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from opcov.pytest_plugin.scheduling import available_memory
from tests.helpers import SOUND, results_in, spec, verdicts_in
from tests.results import made_up

RAISES = spec("raises", "raise ValueError('<b>&\\x1b[31m|')", op="'<i>op</i>'", tags="fussy")
CONTRACT = {
    "id", "spec", "op", "target", "dtype", "mode", "params", "verdict", "static_verdict",
    "fallback_ops", "signal", "message", "stage", "sizes", "flaky",
}  # fmt: skip


def test_from_surprise_to_baseline_to_fix(xla, opcov, spec_file, tmp_path):
    file = spec_file(SOUND + RAISES + spec("also_raises", "raise ValueError"))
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
    assert (suite.get("tests"), suite.get("failures")) == ("3", "2")

    (accept,) = (
        line for line in run.stdout.splitlines() if "accept:" in line and "::raises" in line
    )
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
        (SOUND, ["specs.yaml::soun"], "specs.yaml has no case or spec 'soun'"),
        (SOUND, [".::sound"], "not a folder"),
        (SOUND, ["--junitxml", "specs.yaml"], "specs.yaml is not a JUnit report"),
    ],
)
def test_bad_input_exits_2_and_keeps_earlier_results(
    xla, opcov, spec_file, tmp_path, text, arguments, said
):
    file = made_up.write(tmp_path / "report", {"a": "pass"})
    earlier = file.read_text()
    run = opcov("run", spec_file(text), *arguments)
    assert run.returncode == 2
    assert said in run.stderr
    assert "Traceback" not in run.stdout + run.stderr
    assert file.read_text() == earlier


def test_merge_markers_in_a_later_baseline_keep_earlier_results(xla, opcov, spec_file, tmp_path):
    spec_file(SOUND, "a/specs.yaml")
    spec_file(spec("other", "pass"), "b/specs.yaml")
    spec_file("{\n<<<<<<< ours\n}", "b/expected/cpu-2.9.json")
    file = made_up.write(tmp_path / "report", {"a": "pass"})
    earlier = file.read_text()
    run = opcov("run", "a", "b", "-n", "0")
    assert (run.returncode, "passed" in run.stdout) == (2, False)
    assert "b/expected/cpu-2.9.json:2: not valid JSON" in run.stderr
    assert file.read_text() == earlier


def test_foreign_outputs_are_named_before_any_case_runs(xla, opcov, spec_file):
    texts = {"index.html": "<h1>Mine</h1>", "matrix.md": "# Mine", "results.json": '{"format": 1}'}
    mine = {spec_file(text, f"site/{name}"): text for name, text in texts.items()}
    run = opcov("run", spec_file(SOUND), "--out", "site")
    assert (run.returncode, run.stdout) == (2, "")
    assert all(f"site/{name} was not written by opcov" in run.stderr for name in texts)
    assert all(file.read_text() == text for file, text in mine.items())


def test_a_selection_is_not_a_removal(xla, opcov, spec_file, tmp_path):
    def compared(*arguments):
        assert opcov("run", *arguments).returncode == 0
        said = made_up.command("diff", tmp_path / "all", tmp_path / "report").stdout
        return said.splitlines()[0].partition(": ")[2]

    losses = spec("loss", "pass", dtypes="[float32, int32]") + spec("roll_loss", "pass")
    spec_file(losses, "mine/a::b.yaml")
    other = spec_file(SOUND, "mine/other.yaml")
    assert opcov("run", "mine", "--out", "all").returncode == 0

    ids = ["mine/a::b.yaml::loss", "mine/other.yaml::cpu:sound[float32]"]
    assert compared(*ids, "-n", "1") == "3 unchanged, 1 not selected"
    assert set(verdicts_in(tmp_path)) == {"loss", "loss[int32]", "sound"}
    assert compared("mine", "-k", "roll") == "1 unchanged, 3 not selected"
    other.unlink()
    assert compared("mine") == "1 gone, 3 unchanged"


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
