"""A second scan into one folder loses nothing that the user stored there."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from opcov.core.errors import BadInput
from opcov.results.store import read
from opcov.scan import scan
from opcov.scan.calls import kept

PROGRAM = """\
import argparse, torch
print(torch.nn.Linear(1, 1)(torch.ones(1)).item())
argparse.ArgumentParser().parse_args()
x = torch.arange(10.0)
print(x[x > 3].{}.tolist())
"""
OWN_SPEC = "mine:\n  inputs: {x: {shape: [n]}}\n  run: x.cumsum(0)\n"
OLDER_BASELINE = '{\n"mine[float32]": "crash"\n}\n'
SCAN = [sys.executable, "-m", "opcov", "scan", "-n0", "--out", "rep"]


def stored(folder):
    files = (f for f in folder.rglob("*") if f.is_file() and kept.UNFINISHED not in f.parts)
    return {str(file.relative_to(folder)): file.read_bytes() for file in files}


def started(rep, until):
    """A scan beside `rep` that has just printed a line which begins so."""
    options = {"stdout": subprocess.PIPE, "text": True, "start_new_session": True}
    process = subprocess.Popen([*SCAN, "train.py"], cwd=rep.parent, **options)
    assert any(line.startswith(until) for line in process.stdout)
    return process


@pytest.fixture(scope="module")
def first_scan(xla, tmp_path_factory):
    """A real scan, to which the user has added a spec, its verdict, and another release's."""
    folder = tmp_path_factory.mktemp("first")
    (folder / "train.py").write_text(PROGRAM.format("roll(1, 0)"))
    done = subprocess.run([*SCAN, "train.py"], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    specs = folder / "rep/scan_specs"
    (baseline,) = specs.rglob("cpu-*.json")
    baseline.write_text(json.dumps(json.loads(baseline.read_text()) | {"mine[float32]": "error"}))
    baseline.with_name("cpu-2.0.json").write_text(OLDER_BASELINE)
    (specs / "mine.yaml").write_text(OWN_SPEC)
    return folder


@pytest.fixture
def rep(first_scan, tmp_path):
    shutil.copytree(first_scan, tmp_path, dirs_exist_ok=True)
    return tmp_path / "rep"


@pytest.mark.slow
@pytest.mark.parametrize(
    "trouble", ["an import fails", pytest.param("--help", marks=pytest.mark.long)]
)
def test_a_scan_that_shows_nothing_replaces_nothing(rep, opcov, trouble):
    before, script = stored(rep), rep.with_name("train.py")
    if trouble == "an import fails":
        script.write_text("import torch, no_such_package\n" + script.read_text())
    done = opcov(*SCAN[3:], "train.py", *[trouble] * (trouble == "--help"))
    assert stored(rep) == before
    assert f"rep/{kept.UNFINISHED}/results.json" in done.stdout, done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    "during", ["opcov: default", pytest.param("opcov: each call alone", marks=pytest.mark.long)]
)
def test_ctrl_c_replaces_nothing(rep, during):
    before = stored(rep)
    rep.with_name("train.py").write_text(PROGRAM.format("exp().sin().cos()"))
    with started(rep, during) as process:
        os.killpg(process.pid, signal.SIGINT)
        process.communicate(timeout=240)
    assert process.returncode == 130
    assert stored(rep) == before
    assert not read(rep / kept.UNFINISHED / "results.json").complete


@pytest.mark.slow
def test_a_good_scan_replaces_only_its_own_specs_and_verdicts(rep):
    script = rep.with_name("train.py")
    script.write_text(PROGRAM.format("exp()"))
    with started(rep, "opcov: default") as process:
        script.write_text("# edited during the scan\n" * 9)
        process.communicate(timeout=240)
    assert process.returncode == 1
    quotes = {site.code for site in read(rep / "results.json").scan.sites}
    assert quotes == {"print(x[x > 3].exp().tolist())"}
    specs = rep / "scan_specs"
    written = (specs / kept.CALLS).read_text()
    assert ("x.exp()" in written, "roll" in written) == (True, False)
    older, current = sorted(specs.rglob("cpu-*.json"))
    assert older.read_text() == OLDER_BASELINE
    assert json.loads(current.read_text())["mine[float32]"] == "error"
    assert (specs / "mine.yaml").read_text() == OWN_SPEC


@pytest.mark.slow
def test_a_case_names_its_kept_spec_and_a_command_finds_it_there(rep, opcov):
    results = read(rep / "results.json")
    (case,) = (case for case in results.cases if case.id == results.scan.sites[0].cases[0])
    lines = (rep.parent / case.file).read_text().split("\n")
    assert lines[case.line - 2 : case.line] == ["# train.py:5", f"{case.spec}:"]
    done = opcov("repro", case.id, results.scan.specs)
    assert (done.returncode, "roll" in done.stdout) == (0, True), done.stderr


@pytest.mark.parametrize("name", ["index.html", "matrix.md", "results.json"])
def test_a_foreign_file_is_refused_before_anything_runs(opcov, tmp_path, name):
    (tmp_path / "rep").mkdir()
    (tmp_path / "rep" / name).write_text('{"mine": 1}')
    (tmp_path / "train.py").write_text("print('it ran')")
    done = opcov(*SCAN[3:], "train.py")
    assert (done.returncode, done.stdout) == (2, "")
    assert f"rep/{name} was not written by opcov" in done.stderr
    with pytest.raises(BadInput, match=name), scan(tmp_path / "rep"):
        pytest.fail("the block ran")
    assert stored(tmp_path / "rep") == {name: b'{"mine": 1}'}


def spec_text(run):
    spec = {"op": "exp", "inputs": {"x": {"shape": ["n"]}}, "run": run}
    name = f"exp_{kept.digest(spec)}"
    return kept.SpecText(name, kept.CALLS, f"# train.py:1\n{kept.as_yaml(name, spec)}")


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_a_spec_that_the_user_edited_or_added_stays(tmp_path, encoding, newline):
    edited, dropped, new = map(spec_text, ["x.exp()", "x.sin()", "x.cos()"])
    file = kept.write(tmp_path, [edited, dropped]) / kept.CALLS
    text = file.read_text().replace("x.exp()", "x.exp() + 1") + f"\n{OWN_SPEC}"
    file.write_text(text, encoding, newline=newline)
    kept.write(tmp_path, [edited, new])
    text = file.read_text()
    parts = ["x.exp() + 1", edited.name, OWN_SPEC, "x.cos()", "x.sin()", "Written by", "\ufeff"]
    assert list(map(text.count, parts)) == [1, 1, 1, 1, 0, 1, 0]
