"""Real XLA:CPU children, run as the TPU's description demands."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from opcov.backends.xla import chips
from opcov.backends.xla.backend import XlaBackend
from opcov.backends.xla.devices import CPU
from opcov.core.errors import CannotRun
from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from tests.helpers import SOUND, results_in, spec, wait_until
from tests.tpu.stand_in import STAND_IN, make_sysfs, v5e

ROOT = Path(__file__).parents[2]
# In the form of libtpu's own, for a chip that another process holds.
BUSY = (
    "TPU initialization failed: open(/dev/vfio/0): Device or resource busy: "
    "Device or resource busy; Couldn't open iommu group /dev/vfio/0"
)


@pytest.fixture
def host(xla, tmp_path, monkeypatch):
    monkeypatch.setenv(chips.SYSFS_VARIABLE, str(tmp_path / "sys"))
    monkeypatch.delenv("TPU_VISIBLE_CHIPS", raising=False)
    return lambda count: make_sysfs(tmp_path / "sys", *v5e(count))


@pytest.fixture
def run(cases_of):
    def results(text, device=STAND_IN, env=None, **settings):
        with closing(Executor(Settings(backend=XlaBackend(device, env), **settings))) as executor:
            found = {case.origin.name: executor.run(case).result for case in cases_of(text)}
            return found, executor.server.starts

    return results


@pytest.fixture
def start_pytest(tmp_path):
    def start(*args, **env):
        plugins = ["-p", "opcov", "-p", "xdist", "-p", "tests.tpu.stand_in"]
        env = os.environ | {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"} | env
        command = [sys.executable, "-m", "pytest", *plugins, *args]
        return psutil.Popen(command, cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True)

    return start


def holds_its_chip(tmp_path):
    """Takes a lock for the life of its process, as opening a chip does."""
    return f"""
        import fcntl, math, os
        assert os.environ["TPU_PROCESS_BOUNDS"] == "1,1,1"
        if not hasattr(math, "chip"):
            math.chip = open({str(tmp_path)!r} + "/chip" + os.environ["TPU_VISIBLE_CHIPS"], "w")
            fcntl.flock(math.chip, fcntl.LOCK_EX | fcntl.LOCK_NB)
    """


def test_one_chip_serves_warm_cases_and_confirmations_in_turn(host, run):
    host(1)
    text = spec("a", "pass") + spec("b", "pass") + spec("wrong", "x = x + 1") + spec("c", "pass")
    results, starts = run(text)
    assert [result.verdict for result in results.values()] == ["pass", "pass", "wrong", "pass"]
    assert results["a"].target.startswith("tpu-v5e-2.")
    assert starts == 3  # the first worker, the confirmation, and the next worker


def test_more_workers_than_chips_and_one_replaced(host, start_pytest, spec_file, tmp_path):
    host(2)
    here, go = tmp_path / "here", tmp_path / "go"
    waits = f"import os, time\nopen({str(here)!r}, 'w')\n"
    waits += f"while not os.path.exists({str(go)!r}): time.sleep(0.02)"
    many = spec(
        "holds", holds_its_chip(tmp_path), params=f"{{i: {list(range(10))}}}", expect="pass"
    )
    spec_file(spec("waits", waits, timeout=600, expect="pass") + many)
    session = start_pytest("--device", "tpu", "-n", "3")
    wait_until(here.exists)
    session.children()[0].send_signal(signal.SIGKILL)
    go.touch()
    output = session.communicate(timeout=200)[0]
    assert (session.returncode, "11 passed" in output) == (0, True), output
    assert "replacing crashed worker" in output
    assert {path.name for path in tmp_path.glob("chip*")} <= {"chip0", "chip1"}


def test_first_run_gives_both_columns_and_records_a_baseline(
    host, start_pytest, spec_file, tmp_path
):
    host(1)
    differs = "import os\nif 'TPU_VISIBLE_CHIPS' in os.environ: raise ValueError"
    spec_file(SOUND + spec("differs", differs) + spec("wide", "pass", dtypes="[complex128]"))
    spec_file('{"wide[complex128]": "wrong"}', "expected/cpu-2.9.json")
    arguments = ["--device", "cpu,tpu", "-n", "auto", "-k", "not cpu:wide"]
    session = start_pytest(*arguments, PYTEST_XDIST_AUTO_NUM_WORKERS="56")
    output = session.communicate(timeout=200)[0]
    assert (session.returncode, "1 worker [" in output) == (0, True), output
    results = results_in(tmp_path)
    cpu, tpu = results["targets"].values()
    assert (cpu["device"], tpu["chip"], tpu["matmul_precision"]) == ("cpu", "v5e", "highest")
    assert tpu["starts"] > 0
    assert tpu["start_seconds"] > 0
    assert "differs[float32]: error on tpu-v5e" in output
    assert "has no complex128" in output
    for folder in (tmp_path, tmp_path / "report"):
        (file,) = (folder / "expected").glob("tpu-*.json")
        assert json.loads(file.read_text()) == {
            "differs[float32]": "error",
            "sound[float32]": "pass",
        }

    spec_file(spec("differs", "pass"))
    assert start_pytest("--device", "tpu").wait(200) == 1, "the second run is held to the first"


def test_cpu_in_place_of_the_tpu_is_refused(host, run):
    host(1)
    with pytest.raises(CannotRun, match="asked for TPU, but torch_xla opened CPU"):
        run(SOUND, replace(STAND_IN, hardware="TPU"))


@pytest.mark.slow
def test_busy_chip_is_retried_in_new_processes_and_is_never_a_verdict(
    host, run, spec_file, tmp_path, monkeypatch
):
    host(1)
    attempts, budget = tmp_path / "attempts", tmp_path / "failures"
    fails_to_open = f"""
        import os, sys
        def refuse():
            print(os.getpid(), file=open({str(attempts)!r}, "a"), flush=True)
            if len(open({str(attempts)!r}).readlines()) <= int(open({str(budget)!r}).read()):
                raise RuntimeError({BUSY!r})
            return real()
        def patch():
            global real
            real, sys.modules["torch_xla"].device = sys.modules["torch_xla"].device, refuse
        os.register_at_fork(after_in_child=patch)
    """
    spec_file(fails_to_open, "site/sitecustomize.py")
    env = {"PYTHONPATH": str(tmp_path / "site")}
    with closing(Settings(backend=XlaBackend(STAND_IN, env)).connect()) as server:
        server.versions()  # keeps the patched server for both runs
        budget.write_text("2")
        assert run(SOUND, env=env)[0]["sound"].verdict == "pass"
        budget.write_text("99")
        with pytest.raises(CannotRun, match=r"3 attempts.*resource busy.*Stop whatever"):
            run(SOUND, env=env)
    assert len(set(attempts.read_text().split())) == 6


@pytest.mark.slow
def test_stuck_chip_is_left_out_while_another_works(host, cases_of, spec_file, tmp_path):
    host(2)
    chip_0_is_stuck = f"""
        import os, sys
        def refuse():
            if os.environ["TPU_VISIBLE_CHIPS"] == "0":
                raise RuntimeError({BUSY!r})
            return real()
        def patch():
            global real
            real, sys.modules["torch_xla"].device = sys.modules["torch_xla"].device, refuse
        os.register_at_fork(after_in_child=patch)
    """
    spec_file(chip_0_is_stuck, "site/sitecustomize.py")
    settings = Settings(backend=XlaBackend(STAND_IN, {"PYTHONPATH": str(tmp_path / "site")}))
    with closing(Executor(settings)) as executor, ThreadPoolExecutor() as threads:
        with executor.server.chips.try_claim([1]).lock:  # as another worker would hold it
            running = threads.submit(executor.run, cases_of(SOUND)[0])
            wait_until(lambda: running.done() or executor.server.stuck())
        outcome = running.result()
    assert outcome.result.verdict == "pass"
    assert [each.message[:21] for each in outcome.findings] == ["chip 0 would not open"]
    assert outcome.findings[0].target == outcome.result.target


def test_libtpu_and_its_arguments_are_recorded(host, spec_file, tmp_path, monkeypatch):
    host(1)
    spec_file("Name: libtpu\nVersion: 0.0.99\n", "site/libtpu-0.0.99.dist-info/METADATA")
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.delenv("OPCOV_SERVER", raising=False)  # the children's own libtpu is what counts
    with closing(Executor(Settings(backend=XlaBackend(STAND_IN)))) as executor:
        assert executor.target.libtpu == "0.0.99"
    monkeypatch.setenv("LIBTPU_INIT_ARGS", "--fast")
    assert XlaBackend(STAND_IN).flags()["LIBTPU_INIT_ARGS"] == "--fast"
    assert "LIBTPU_INIT_ARGS" not in XlaBackend(CPU).flags()


@pytest.mark.parametrize(("factor", "on_tpu"), [(1.0005, "pass"), (1.05, "wrong")])
def test_float32_may_be_as_far_off_as_a_tpus_lgamma(host, run, factor, on_tpu):
    host(1)
    text = spec("it", f"x = x * {factor}", expect=on_tpu)
    assert [run(text, device)[0]["it"].verdict for device in (STAND_IN, CPU)] == [on_tpu, "wrong"]


ONE_BF16_PASS = "x, w = x.bfloat16().float(), w.bfloat16().float()"


@pytest.mark.parametrize(
    ("op", "shapes", "on_tpu"),
    [
        ("torch.einsum('ij,jk->ik', x, w)", ("[4, 16]", "[16, 4]"), "pass"),
        ("F.conv_transpose1d(x, w)", ("[1, 8, 4]", "[8, 2, 3]"), "pass"),
        ("x @ w", ("[4, 16]", "[16, 4]"), "wrong"),
        ("x * w", ("[4, 4]", "[4, 4]"), "wrong"),
    ],
)
def test_only_ops_that_take_a_bf16_pass_get_its_tolerance(host, run, op, shapes, on_tpu):
    host(1)
    inputs = f"{{x: {{shape: {shapes[0]}}}, w: {{shape: {shapes[1]}}}}}"
    code = f"if device.type == 'xla': {ONE_BF16_PASS}\nx = {op}"
    text = spec("it", code, on_xla=False, inputs=inputs, expect=on_tpu)
    assert run(text)[0]["it"].verdict == on_tpu
    assert run(text, CPU)[0]["it"].verdict == "wrong"


def test_matmul_precision_reaches_the_graph(host, run):
    host(1)
    code = "assert 'operand_precision={highest' in torch_xla._XLAC._get_xla_tensors_hlo([x @ x])"
    text = spec("it", code, inputs="{x: {shape: [3, 3]}}")
    assert [run(text, device)[0]["it"].verdict for device in (STAND_IN, CPU)] == ["pass", "error"]
