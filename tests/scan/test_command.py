import json
import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import psutil
import pytest

from opcov.results.store import read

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
    assert found.headline.startswith("Incomplete: the program raised ValueError at train.py:4;")
    assert [(p.kind, p.line) for p in found.runs["default"].problems] == [("invalid", 4)]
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


def test_a_sound_module_that_resumes_and_logs_does_so_once(opcov, script, tmp_path):
    script("", "package/__init__.py")
    script(
        """
        import os, sys, torch
        model = torch.nn.PReLU(init=float(input())).cuda()
        assert not os.path.exists("weights.pt")
        for step in range(int(sys.argv[1])):
            model(torch.ones(2).cuda())
            torch.save(model.weight.device.type, "weights.pt")
            with open("log.txt", "a") as log:
                print(step, file=log)
        """,
        "package/train.py",
    )
    command = [sys.executable, "-m", "opcov", "scan", "--steps", "3", "-m", "package.train", "99"]
    done = subprocess.run(command, cwd=tmp_path, input="0.5\n", capture_output=True, text=True)
    found = report(tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert (tmp_path / "log.txt").read_text() == "0\n1\n2\n"
    assert b"xla" not in (tmp_path / "weights.pt").read_bytes()
    assert [run.compiles for run in found.runs.values()] == [[1, 0, 0]] * 2
    assert found.headline == "The program runs on XLA, gives eager PyTorch's values and settles."
    assert found.recommendation.run == "default"
    said = ["such as network requests, repeat", "compiles in each step: 1 0 0", "eager PyTorch\n"]
    said += [found.headline, "All after step 3", "A TPU can fail in ways of its own"]
    assert sorted(said, key=done.stdout.index) == said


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
    (printed,) = (line for line in scanned.stdout.splitlines() if line.startswith("["))
    assert json.loads(printed) == json.loads(plain.stdout)
    assert scanned.returncode == 1
    assert "exited with status 7 at src/train.py:4" in report(tmp_path).headline


def test_a_missing_script_or_module_is_bad_input(opcov):
    done = opcov("scan", "absent.py")
    assert (done.returncode, done.stderr.split(":")[0]) == (2, "absent.py")
    done = opcov("scan", "-m", "absent.train")
    assert (done.returncode, done.stderr.strip()) == (2, "no module named absent.train")


def test_without_a_tpu_a_scan_for_one_runs_nothing(opcov, script, tmp_path):
    name = script("open('ran', 'w')")
    done = opcov("scan", "--device", "tpu", name, env={"OPCOV_SYSFS": str(tmp_path)})
    assert (done.returncode, (tmp_path / "ran").exists()) == (3, False)
    assert "needs a TPU" in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("target", ["the terminal's group", "the program"])
def test_a_program_that_is_stopped_keeps_its_findings(xla, script, tmp_path, target):
    name = script("""
        import os, sys, time, torch
        loader = torch.utils.data.DataLoader([torch.ones(3)], num_workers=1, collate_fn=lambda b: b[0][b[0] > 0])
        list(loader)[0].nonzero()
        print(os.getpid(), flush=True)
        time.sleep(600 * ('torch_xla' not in sys.modules))
    """)  # noqa: E501
    command = [sys.executable, "-m", "opcov", "scan", "-n0", name]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, start_new_session=True
    ) as process:
        program = next(int(line) for line in process.stdout if line.strip().isdigit())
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
def test_ctrl_c_during_the_runs_on_xla_ends_them_and_runs_nothing_for_real(script, tmp_path):
    name = script("""
        import time, torch
        open("ran", "w")
        torch.nn.Tanh()(torch.ones(1))
        time.sleep(600)
    """)
    command = [sys.executable, "-m", "opcov", "scan", name]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        next(line for line in process.stdout if "step 1" in line)
        started = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=240)
    assert (process.returncode, report(tmp_path).complete) == (130, False)
    alive = psutil.wait_procs(started, timeout=30)[1]
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in alive)
    assert not (tmp_path / "ran").exists()


@pytest.mark.slow
@pytest.mark.long
def test_the_masked_loss_example(xla, opcov, tmp_path):
    example = EXAMPLES / "masked_loss.py"
    assert opcov("scan", "-n0", example, "--steps", "2").returncode == 1
    found = report(tmp_path)
    verdicts = {site.op.rpartition(".")[2]: site.verdict for site in found.sites}
    assert verdicts.items() >= {"div": "wrong", "mean": "error", "square": "pass"}.items()
    assert not any("backbone" in site.code or "head" in site.code for site in found.sites)
