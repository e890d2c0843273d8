import json
import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
import torch

from opcov.results.store import read
from opcov.scan.block import scan

EXAMPLES = Path(__file__).parents[2] / "examples"
OUTPUTS = {"results.json", "matrix.md", "index.html"}


@pytest.fixture
def script(tmp_path):
    def write(code, name="train.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(textwrap.dedent(code).lstrip("\n"))
        return name

    return write


def report(tmp_path):
    assert {file.name for file in (tmp_path / "report").iterdir()} >= OUTPUTS
    return read(tmp_path / "report" / "results.json").scan


def test_a_program_that_raises_gets_its_findings_and_a_green_suite(xla, opcov, script, tmp_path):
    name = script("""
        import torch
        x = torch.full((50,), 0.7391).cumsum(0)
        x[x > 9].roll(1, 0)
        raise ValueError("at the end")
    """)
    done = opcov("scan", "-n0", name)
    found = report(tmp_path)
    assert (done.returncode, found.complete) == (1, False)
    assert found.headline.startswith("Incomplete: the program raised ValueError")
    assert [(s.line, s.op, s.verdict == "pass", s.calls) for s in found.sites] == [
        (3, "Tensor.roll", False, 1),
        (3, "Tensor.__getitem__", True, 1),
    ]
    assert "train.py:3  Tensor.roll, 1 call" in done.stdout
    assert "FAILED" not in done.stdout
    assert done.stderr.splitlines()[1].endswith('train.py", line 4, in <module>')
    assert "| train.py:3 | Tensor.roll |" in (tmp_path / "report" / "matrix.md").read_text()
    assert "739" not in (tmp_path / "report" / "scan_specs" / "calls.yaml").read_text()
    assert opcov("run", "report/scan_specs", "-n0", "--out", "again").returncode == 0


def test_the_program_runs_as_under_plain_python(xla, script, tmp_path):
    script("NAME = 'beside'", "src/neighbour.py")
    name = script(
        """
        import json, os, sys, neighbour, __main__
        seen = [sys.argv, __name__, __file__, os.getcwd(), sys.path, input(), neighbour.NAME]
        print(json.dumps([*seen, vars(__main__) is globals(), "torch" in sys.modules]))
        sys.exit(7)
        """,
        "src/train.py",
    )
    stale = tmp_path / script("", "report/scan_specs/calls.yaml")
    own = tmp_path / script("", "report/scan_specs/mine.yaml")
    plain, scanned = (
        subprocess.run(
            [sys.executable, *tool, name, "--out", "-n", "--help"],
            cwd=tmp_path,
            input="typed\n",
            capture_output=True,
            text=True,
        )
        for tool in ([], ["-m", "opcov", "scan"])
    )
    assert json.loads(scanned.stdout.splitlines()[0]) == json.loads(plain.stdout)
    assert scanned.returncode == 1
    assert "exited with status 7. No PyTorch call was seen" in report(tmp_path).headline
    assert (stale.exists(), own.exists()) == (False, True)


def test_a_missing_script_is_bad_input(opcov):
    done = opcov("scan", "absent.py")
    assert (done.returncode, done.stderr.split(":")[0]) == (2, "absent.py")


def test_the_context_manager_tells_static_code_so(xla, tmp_path, capsys):
    with scan(tmp_path / "report") as found:
        torch.ones(3).sum()
    assert found.report == report(tmp_path)
    assert found.report.headline.startswith("No dynamic shapes")
    assert found.report.headline in capsys.readouterr().out


@pytest.mark.slow
def test_the_context_manager_reports_and_lets_an_exception_pass(xla, tmp_path):
    def failing():
        torch.arange(9).nonzero()
        raise KeyError

    with pytest.raises(KeyError), scan(tmp_path / "report", workers=0) as found:
        failing()
    assert [(site.op, site.verdict) for site in found.report.sites] == [("Tensor.nonzero", "pass")]
    assert not found.report.complete
    assert not torch.overrides.has_torch_function((torch.ones(1),))


@pytest.mark.slow
@pytest.mark.parametrize("target", ["the terminal's group", "the program"])
def test_a_program_that_is_stopped_keeps_its_findings(xla, script, tmp_path, target):
    name = script("""
        import os, time, torch
        loader = torch.utils.data.DataLoader([torch.ones(3)], num_workers=1, collate_fn=lambda b: b[0][b[0] > 0])
        list(loader)[0].nonzero()
        print(os.getpid(), flush=True)
        time.sleep(600)
    """)  # noqa: E501
    command = [sys.executable, "-m", "opcov", "scan", "-n0", name]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, start_new_session=True
    ) as process:
        program = int(process.stdout.readline())
        if target == "the program":
            os.kill(program, signal.SIGKILL)
        else:
            os.killpg(process.pid, signal.SIGINT)
        process.communicate(timeout=240)
    found = report(tmp_path)
    assert process.returncode == (1 if target == "the program" else 130)
    assert (found.complete, found.gaps) == (False, [])
    assert [(site.line, site.verdict) for site in found.sites] == [(3, "pass")]


@pytest.mark.slow
def test_a_call_after_a_fallback_is_tested_on_the_static_input_that_it_gets(xla, tmp_path):
    x = torch.rand(9, 3)
    with scan(tmp_path / "report", workers=0) as found:
        rows = x[torch.arange(9) > 3]
        rows[:, 0]
        torch.lgamma(rows)[:, 0]
    assert [(site.op, site.verdict) for site in found.report.sites] == [
        ("Tensor.__getitem__", "error"),
        ("torch.lgamma", "fallback"),
        ("Tensor.__getitem__", "recompiles"),
        ("Tensor.__getitem__", "pass"),
    ]


@pytest.mark.slow
def test_the_masked_loss_example(xla, opcov, tmp_path):
    example = EXAMPLES / "masked_loss.py"
    assert opcov("scan", "-n0", example, "--steps", "2").returncode == 1
    found = report(tmp_path)
    verdicts = {site.op.rpartition(".")[2]: site.verdict for site in found.sites}
    assert verdicts.items() >= {"div": "wrong", "mean": "error", "square": "pass"}.items()
    assert not any("backbone" in site.code or "head" in site.code for site in found.sites)
    assert all(site.rewrite for site in found.sites if site.verdict != "pass")
    assert any("torch_xla.sync()" in setting for setting in found.settings)


@pytest.mark.slow
def test_faster_rcnn_is_followed_from_its_proposals_on(traced):
    from torchvision.models.detection import fasterrcnn_mobilenet_v3_large_fpn as detector

    torch.manual_seed(0)
    model = detector(weights_backbone=None, num_classes=3, min_size=64, max_size=64).eval()
    trace = traced("with torch.no_grad(): model([torch.rand(3, 64, 64)])", model=model)
    files = {Path(record.place.library_file).name for record in trace.records.values()}
    assert files >= {"rpn.py", "boxes.py", "poolers.py", "roi_heads.py"}
    assert not any("conv" in record.step.op for record in trace.records.values())
    assert "len" in {loss.op for loss in trace.losses}
    assert not any("could not follow" in loss.reason for loss in trace.losses)
