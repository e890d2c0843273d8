"""The run itself is interrupted or killed, or loses one of its own processes."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from opcov.isolation.connection import SHARE_VARIABLE
from tests.helpers import SOUND, is_gone, results_in, spec, verdicts_in, wait_until
from tests.results import made_up


def waiting(tmp_path):
    """A case that says who it is, then waits for leave to go on."""
    code = f"""
        import json, os, time
        with open({str(tmp_path / "draft")!r}, "w") as note:
            json.dump([os.getpid(), os.getppid()], note)
        os.rename({str(tmp_path / "draft")!r}, {str(tmp_path / "waiting")!r})
        while not os.path.exists({str(tmp_path / "go")!r}):
            time.sleep(0.02)
    """
    return spec("first", "pass") + spec("waits", code, timeout=600) + spec("last", "pass")


@pytest.fixture
def start(xla, tmp_path, spec_file):
    runs = []

    def until_waiting(workers, own_server=False):
        command = [
            sys.executable,
            "-m",
            "opcov",
            "run",
            spec_file(waiting(tmp_path)),
            "-n",
            workers,
        ]
        env = {k: v for k, v in os.environ.items() if not (own_server and k == SHARE_VARIABLE)}
        run = psutil.Popen(
            command, cwd=tmp_path, env=env, start_new_session=True, stdout=subprocess.DEVNULL
        )
        runs.append(run)
        wait_until((tmp_path / "waiting").exists)
        return run, *json.loads((tmp_path / "waiting").read_text())

    yield until_waiting
    for run in runs:
        if run.poll() is None:
            run.kill()
            run.wait()


@pytest.mark.parametrize(
    ("workers", "send", "number"),
    [
        ("0", os.killpg, signal.SIGHUP),
        ("1", os.killpg, signal.SIGINT),
        ("1", os.kill, signal.SIGTERM),
    ],
)
def test_interrupt_keeps_finished_results(start, tmp_path, workers, send, number):
    run, child, _ = start(workers)
    family = [process.pid for process in run.children(recursive=True)]
    send(run.pid, number)
    assert run.wait(60) == 130
    assert verdicts_in(tmp_path) == {"first": "pass"}
    assert results_in(tmp_path)["complete"] is False
    assert "Incomplete" in (tmp_path / "report" / "matrix.md").read_text()
    wait_until(lambda: all(map(is_gone, [child, *family])))


def test_sigkill_leaves_no_process(start):
    run, child, server = start("1", own_server=True)
    family = [process.pid for process in run.children(recursive=True)]
    assert {child, server} < set(family)
    run.kill()
    wait_until(lambda: all(map(is_gone, family)))


@pytest.mark.slow
def test_death_of_the_fork_server_costs_no_case(start, tmp_path):
    run, child, server = start("2", own_server=True)
    os.kill(server, signal.SIGKILL)
    wait_until(lambda: is_gone(child))
    (tmp_path / "go").touch()
    assert run.wait(120) == 0
    assert verdicts_in(tmp_path) == dict.fromkeys(["first", "waits", "last"], "pass")
    assert not any(case["flaky"] for case in results_in(tmp_path)["cases"])


def test_death_of_an_xdist_worker_costs_no_case(start, tmp_path):
    run, child, _ = start("1")
    (worker,) = run.children()
    worker.kill()
    wait_until(lambda: is_gone(child))
    (tmp_path / "go").touch()
    assert run.wait(120) == 0
    assert verdicts_in(tmp_path) == dict.fromkeys(["first", "waits", "last"], "pass")
    assert results_in(tmp_path)["complete"] is True


def test_full_disk_keeps_earlier_results_and_rescues_the_new(start, tmp_path, monkeypatch):
    report, rescue = tmp_path / "report", tmp_path / "elsewhere"
    rescue.mkdir()
    earlier = made_up.write(report, {"a": "pass"}).read_text()
    (report / "index.html").symlink_to("/dev/full")  # the last of the three
    monkeypatch.setenv("TMPDIR", str(rescue))
    run, _, _ = start("0")
    (tmp_path / "go").touch()
    assert run.wait(120) == 3
    assert {path.name for path in report.iterdir()} == {"results.json", "index.html"}
    assert (report / "results.json").read_text() == earlier
    (saved,) = rescue.glob("opcov-results-*/results.json")
    assert len(json.loads(saved.read_text())["cases"]) == 3


def test_worker_that_dies_just_after_reporting_records_its_case_once(xla, spec_file, tmp_path):
    spec_file(SOUND)
    dies_once = """
        import os, pathlib

        def pytest_runtest_teardown():
            if not pathlib.Path("died").exists():
                pathlib.Path("died").touch()
                os._exit(1)
    """
    spec_file(dies_once, "conftest.py")
    command = [sys.executable, "-m", "pytest", "specs.yaml", "-n", "1"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (tmp_path / "died").exists(), done.stdout
    results = results_in(tmp_path)
    assert (len(results["cases"]), results["complete"]) == (1, True)


def test_checkpoint_outlives_sigkill(xla, spec_file, tmp_path):
    spec_file(waiting(tmp_path))
    spec_file("import opcov.report.run_writer as it; it._CHECKPOINT_SECONDS = 0", "conftest.py")
    command = [sys.executable, "-m", "pytest", "specs.yaml"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as run:
        try:
            wait_until((tmp_path / "waiting").exists)
        finally:
            run.kill()
    assert (verdicts_in(tmp_path), results_in(tmp_path)["complete"]) == ({"first": "pass"}, False)
    assert "first" in (tmp_path / "report" / "matrix.md").read_text()
