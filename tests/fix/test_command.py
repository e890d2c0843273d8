"""opcov fix as people run it, with real runs on XLA."""

import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from opcov.core.errors import CannotRun
from opcov.fix import program_proof
from opcov.fix.applies import editable, pointer
from opcov.fix.fixing import Fixed
from opcov.results.scan import Scan
from opcov.results.scan_runs import LineCost, ProgramRun, RunProblem
from tests.fix.in_process import mend

TRAIN = """\
import torch
from my_losses import bump, masked_mean

device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
weight = torch.nn.Parameter(torch.randn(8, 2).to(device))
optimizer = torch.optim.SGD([weight], lr=0.1)
counts = torch.zeros(8).to(device)
for step in range(4):
    on_host = torch.arange(8) < step + 2
    mask = on_host.to(device)
    loss = masked_mean(weight, mask)
    loss = loss + weight[on_host].square().sum()
    loss = loss + weight[step + 2].sum()
    {more}
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    print(loss.item(), counts.sum().item())
    open("log.txt", "a").write("a step")
"""
LOSSES = """\
def masked_mean(values, mask):
    return values[mask].exp().mean()  # of the kept rows

def bump(count):
    count += 1
""".replace("\n", "\r\n")


def fix(folder, *options):
    command = [sys.executable, "-m", "opcov", "fix", *options, "train.py"]
    done = subprocess.run(command, cwd=folder, capture_output=True, timeout=900)
    return SimpleNamespace(status=done.returncode, diff=done.stdout, said=done.stderr.decode())


def project(folder, more):
    (folder / "train.py").write_text(TRAIN.format(more=more))
    (folder / "my_losses.py").write_bytes(LOSSES.encode())
    return contents(folder)


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir() if each.is_file()}


def test_write_mends_every_file_and_a_second_fix_finds_nothing(tmp_path):
    before = project(tmp_path, "")
    done = fix(tmp_path, "--write")
    assert done.status == 0, done.said
    assert re.search(r"before: [1-9 ]+\n +after: \d \d 0 0\n", done.said)
    after = contents(tmp_path)
    assert after.keys() == before.keys()
    assert after["my_losses.py"].startswith(b"import torch\r\ndef masked_mean")
    assert after["my_losses.py"].count(b"\n") == after["my_losses.py"].count(b"\r\n")
    assert b"  # of the kept rows\r\n" in after["my_losses.py"]

    again = fix(tmp_path, "--write")
    assert (again.status, again.diff, contents(tmp_path)) == (0, b"", after)
    assert "Nothing to mend." in again.said

    subprocess.run(["patch", "--binary", "-Rp0"], cwd=tmp_path, input=done.diff, check=True)
    assert contents(tmp_path) == before


def test_a_change_that_only_the_whole_program_shows_to_be_wrong_is_dropped(tmp_path):
    before = project(tmp_path, "bump(counts[step])")
    done = fix(tmp_path)
    assert done.status == 1, done.said
    assert contents(tmp_path) == before
    assert b"-    loss = loss + weight[step + 2]" in done.diff
    assert b"-    bump(" not in done.diff
    assert "train.py:14: the patched program gives other values in step 1" in done.said
    assert re.search(r"recompiles +train.py:14 +bump", done.said)


SOURCE = "import torch\nx = torch.rand(20)\nout = x[x > 0.5].mean()\nprint(out)\n"


def test_write_changes_nothing_if_a_file_was_edited_meanwhile(tmp_path):
    files = {name: mend(SOURCE) for name in ("a.py", "b.py")}
    for name, each in files.items():
        each.source.path = tmp_path / name
        each.source.path.write_text(SOURCE)
    fixed = Fixed(ProgramRun(verdict="fallback"), ProgramRun(verdict="pass"), files, {})
    (tmp_path / "b.py").write_text(SOURCE + "# edited\n")
    before = contents(tmp_path)
    with pytest.raises(CannotRun, match=r"b\.py was edited meanwhile"):
        fixed.write()
    assert contents(tmp_path) == before


def run_with(kind=None, line=0, compiles=(1, 0, 0), compared=5):
    problems = [RunProblem(kind=kind, file="a.py", line=line, message="so")] if kind else []
    verdict = kind or "pass"
    return ProgramRun(verdict=verdict, problems=problems, compiles=compiles, compared=compared)


@pytest.mark.parametrize(
    ("after", "objection"),
    [
        (run_with(), None),
        (run_with("recompiles", 5, (1, 1, 1)), None),  # another line's problem
        (run_with("recompiles", 4, (1, 1, 1)), ("on XLA the new code compiles again", "a.py", 3)),
        (run_with("wrong", 5), ("on XLA the patched program is not right (wrong: so)", "a.py", 4)),
        (
            run_with(compared=0),
            ("the patched program's values on XLA could not be compared", "", 0),
        ),
        (
            run_with(compiles=(1, 1, 2)),
            ("on XLA the patched program compiles more than the original", "", 0),
        ),
    ],
)
def test_what_speaks_against_a_patch_on_xla(after, objection):
    before = run_with("fallback", 3, (1, 1, 1))
    found = program_proof.on_xla({"a.py": mend(SOURCE)}, before, after)
    assert found == ([objection] if objection else [])


def test_an_installed_package_is_never_edited(tmp_path):
    package = tmp_path / "site-packages" / "library.py"
    package.parent.mkdir()
    package.touch()
    (tmp_path / "link.py").symlink_to(package)
    (tmp_path / "own.py").touch()
    names = ("site-packages/library.py", "link.py", "own.py")
    assert [editable(str(tmp_path / name)) for name in names] == [False, False, True]


@pytest.mark.parametrize(
    ("op", "via", "points"),
    [("aten::nonzero", "", True), ("aten::nonzero", "lib.py:1", False), ("aten::isin", "", False)],
)
def test_a_scan_points_to_fix_only_where_a_rule_applies(tmp_path, monkeypatch, op, via, points):
    monkeypatch.chdir(tmp_path)
    Path("a.py").touch()
    run = ProgramRun(verdict="fallback", fallbacks=[LineCost(file="a.py", line=3, via=via, op=op)])
    line = pointer(Scan(script="a.py --fast", headline="", runs={"default": run}))
    assert ("opcov fix a.py --fast" in line) == points
