import importlib.util
import resource
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from opcov.backends.xla import chips
from opcov.backends.xla.backend import XlaBackend
from opcov.backends.xla.devices import CPU, TPU
from opcov.core.errors import CannotRun
from opcov.isolation.connection import ServerConnection
from tests.helpers import SOUND
from tests.tpu.stand_in import STAND_IN, make_sysfs, v5e

NETWORK_CARD = ("0000:00:09.0", "0x1ae0", "0x0042", "0x0058")
OTHER_VENDOR = ("0000:00:0a.0", "0x8086", "0x0063", "0x0000")
REPORTS_SOCKETS_AND_IMPORTS = """
    import sys
    def audit(event, args):
        if event in ("socket.connect", "socket.getaddrinfo", "subprocess.Popen") or (
            event == "import" and args[0] == "torch"
        ):
            print("DID", event, file=sys.stderr)
    sys.addaudithook(audit)
"""


@pytest.fixture
def sysfs(tmp_path, monkeypatch):
    monkeypatch.setenv(chips.SYSFS_VARIABLE, str(tmp_path / "sys"))
    monkeypatch.delenv("TPU_VISIBLE_CHIPS", raising=False)
    return lambda *functions: make_sysfs(tmp_path / "sys", NETWORK_CARD, OTHER_VENDOR, *functions)


@pytest.mark.parametrize(
    ("device", "subsystem", "generation"),
    [("0x0027", "0x004e", "v2"), ("0x0027", "0x004f", "v3"), ("0x005e", "0", "v4"),
     ("0x0062", "0", "v5p"), ("0x0063", "0", "v5e"), ("0x006f", "0", "v6e")],
)  # fmt: skip
def test_generation(sysfs, device, subsystem, generation):
    sysfs(*((f"0000:00:0{i}.0", "0x1ae0", device, subsystem) for i in range(4)))
    assert chips.scan() == chips.TpuChips(generation, (0, 1, 2, 3))


def test_7x_has_two_functions_a_chip(sysfs):
    sysfs(*((f"0000:00:0{i}.{f}", "0x1ae0", "0x0076", "0") for i in range(2) for f in range(2)))
    assert chips.scan() == chips.TpuChips("7x", (0, 1))


def test_users_choice_of_chips_is_kept(sysfs, monkeypatch):
    sysfs(*v5e(4))
    monkeypatch.setenv("TPU_VISIBLE_CHIPS", "3, 1")
    assert chips.scan().indices == (1, 3)
    monkeypatch.setenv("TPU_VISIBLE_CHIPS", "4")
    with pytest.raises(CannotRun, match="0 to 3"):
        chips.scan()


def test_chip_without_libtpu(sysfs, monkeypatch):
    sysfs(*v5e(1))
    monkeypatch.delenv("TPU_LIBRARY_PATH", raising=False)
    monkeypatch.setattr(importlib.util, "find_spec", lambda _: None)
    with pytest.raises(CannotRun, match=r"torch_xla\[tpu\]"):
        chips.find_tpu()


@pytest.mark.parametrize("command", [["opcov", "run"], ["pytest", "-p", "opcov"]])
def test_no_chip_exits_3_having_done_nothing(sysfs, spec_file, tmp_path, monkeypatch, command):
    sysfs()
    spec_file(REPORTS_SOCKETS_AND_IMPORTS, "site/sitecustomize.py")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    arguments = [sys.executable, "-m", *command, spec_file(SOUND), "--device", "tpu", "-n", "2"]
    run = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, "lists none" in run.stderr) == (3, True)
    assert "DID" not in run.stderr
    assert not (tmp_path / "report").exists()


def test_lock_dies_with_its_holder(sysfs):
    sysfs(*v5e(2))
    found = STAND_IN.find_chips()
    first, second = found.try_claim(), found.try_claim()
    assert [slot.environment["TPU_VISIBLE_CHIPS"] for slot in (first, second)] == ["0", "1"]
    with subprocess.Popen(["sleep", "600"], pass_fds=[second.lock.fileno()]) as holder:
        second.lock.close()
        while_held = found.try_claim()
        holder.kill()
    assert while_held is None
    with first.lock, (again := found.try_claim()).lock:
        assert again.environment == second.environment


def test_wait_for_a_chip_has_a_deadline(sysfs):
    sysfs(*v5e(1))
    found = replace(STAND_IN.find_chips(), wait_seconds=0.01)
    with found.try_claim().lock, pytest.raises(CannotRun, match="no chip came free"):
        found.claim([0], lambda _: None)


def test_freed_chip_goes_to_the_process_that_waited(sysfs):
    sysfs(*v5e(1))
    found = STAND_IN.find_chips()
    held = found.try_claim()

    def holder_frees_it_and_asks_again(_):
        held.lock.close()
        with pytest.raises(CannotRun):
            replace(found, wait_seconds=0).claim([0], lambda _: None)

    found.claim([0], holder_frees_it_and_asks_again).lock.close()


def test_soft_limit_on_locked_memory_is_raised(sysfs):
    sysfs(*v5e(1))
    _, hard = resource.getrlimit(resource.RLIMIT_MEMLOCK)
    resource.setrlimit(resource.RLIMIT_MEMLOCK, (0, hard))
    with closing(ServerConnection("unused", XlaBackend(STAND_IN))):
        assert resource.getrlimit(resource.RLIMIT_MEMLOCK) == (hard, hard)


def test_inherited_settings_are_dropped(monkeypatch):
    for name in ("TPU_PROCESS_ADDRESSES", "XLA_USE_BF16", "XLA_FLAGS", "PJRT_DEVICE"):
        monkeypatch.setenv(name, "inherited")
    assert "inherited" not in XlaBackend(TPU).environment().values()
    assert XlaBackend(CPU, {"XLA_FLAGS": "mine"}).environment()["XLA_FLAGS"] == "mine"
