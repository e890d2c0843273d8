"""Each way of dying costs its own case, and the next one runs."""

from contextlib import closing

import psutil
import pytest

from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from tests.helpers import SOUND, is_gone, spec, wait_until

SPIN_IN_C = "import itertools; sum(itertools.repeat(0))"


@pytest.fixture
def outcome(judged):
    def run(code, **keys):
        results = judged(spec("bad", code, **keys) + SOUND)
        assert results["sound[float32]"].verdict == "pass"
        return results["bad[float32]"]

    return run


@pytest.mark.parametrize(
    ("code", "signal", "message"),
    [
        ("import os; os.abort()", "SIGABRT", "SIGABRT"),
        ("import ctypes; ctypes.string_at(8)", "SIGSEGV", "SIGSEGV"),
        ("import os; os._exit(0)", None, "exited with code 0"),
        ("import sys; sys.exit(7)", None, "exited with code 7"),
        ("import os; os.kill(os.getpid(), 9)", "SIGKILL", "SIGKILL"),
        ("import ctypes; c = ctypes.CDLL(None); c.free(ctypes.c_void_p(17))", "SIG", "SIG"),
    ],
)
def test_death(outcome, code, signal, message):
    result = outcome(code)
    assert (result.verdict, result.stage) == ("crash", "op")
    assert (result.signal or "").startswith(signal or "")
    assert (result.signal is None) == (signal is None)
    assert message in result.message


def test_fatal_message_and_tail_survive_gigabytes_of_noise(outcome):
    before = psutil.Process().memory_info().rss
    result = outcome(
        """
        import os
        mebibyte = b"noise " * 174_763 + b"\\n"
        for _ in range(2048):
            os.write(2, mebibyte)
        os.write(2, b"F0101 00:00:00.000000 1 made_up.cc:1] Check failed: the cause\\n")
        os.abort()
        """,
        expect="crash",
        timeout=120,
    )
    assert result.message == "killed by SIGABRT: Check failed: the cause"
    assert "made_up.cc" in result.log
    assert len(result.log) <= 4000
    assert psutil.Process().memory_info().rss - before < 100e6


def test_busy_loop_that_ignores_sigterm_is_tried_twice(outcome, tmp_path):
    tries = tmp_path / "tries"
    code = f"""
        import os, signal
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        print(os.getpid(), file=open({str(tries)!r}, "a"), flush=True)
        {SPIN_IN_C}
    """
    result = outcome(code, timeout=1)
    assert (result.verdict, result.stage, result.signal) == ("timeout", "op", None)
    pids = list(map(int, tries.read_text().split()))
    assert len(pids) == 2
    assert all(map(is_gone, pids))


def test_hang_in_a_warm_worker_counts_as_the_first_try(xla, cases_of):
    sound, bad = cases_of(SOUND + spec("bad", "while True: pass", timeout=1))
    with closing(Executor(Settings())) as executor:
        executor.run(sound)
        assert executor.run(bad).result.verdict == "timeout"
        assert executor.server.starts == 2
        assert executor.run(sound).result.verdict == "pass"


def test_one_hang_is_the_machines_trouble(outcome, tmp_path):
    once = f"import os, time\nif not os.path.exists({str(tmp_path / 'x')!r}):\n"
    once += f"    open({str(tmp_path / 'x')!r}, 'w'); time.sleep(99)"
    result = outcome(once, timeout=2)
    assert (result.verdict, result.flaky) == ("pass", [])


@pytest.mark.parametrize("then", ["time.sleep(600)", "pass"], ids=["lingers", "finishes"])
def test_slowly_dying_process_is_a_crash(outcome, then):
    code = f"""
        import os, time
        os.write(2, b"*** SIGABRT received by PID 1 (TID 1) on cpu 0; stack trace: ***\\n")
        {then}
    """
    result = outcome(code, timeout=500, expect="crash")
    assert (result.verdict, result.signal) == ("crash", "SIGABRT")


@pytest.mark.parametrize("hog", ["bytearray(2**26)", "torch.empty(2**24)"])
def test_runaway_memory_stops_at_the_cap(xla, cases_of, hog):
    sound, bad = cases_of(SOUND + spec("bad", f"held = [{hog} for _ in range(64)]"))
    with closing(Executor(Settings(memory=2**28))) as executor:
        _, bad, sound = (executor.run(case).result for case in (sound, bad, sound))
    assert (bad.verdict, sound.verdict) == ("crash", "pass")
    assert "memory" in bad.message.lower()


@pytest.mark.parametrize("ending", ["os.abort()", "pass"])
def test_grandchild_holding_the_pipes_is_ended_too(outcome, tmp_path, ending):
    pids = tmp_path / "pids"
    code = f"""
        import os, subprocess
        sleeper = subprocess.Popen(["sleep", "600"], start_new_session=True, close_fds=False)
        print(sleeper.pid, file=open({str(pids)!r}, "a"), flush=True)
        {ending}
    """
    assert outcome(code).verdict == ("pass" if ending == "pass" else "crash")
    wait_until(lambda: all(is_gone(int(pid)) for pid in pids.read_text().split()))


def test_death_in_eager_pytorch_is_not_xlas(outcome):
    result = outcome("import os; os.abort()", on_xla=False)
    assert (result.verdict, result.signal, result.stage) == ("invalid", "SIGABRT", "reference")


def test_eager_hang_costs_only_its_size(outcome):
    code = "import time\nif device.type == 'cpu' and len(x) == 1: time.sleep(99)"
    keys = {"inputs": "{x: {shape: [n]}}", "dims": "{n: {sizes: [1, 4]}}", "timeout": 2}
    assert [size.verdict for size in outcome(code, on_xla=False, **keys).sizes] == [None, "pass"]


def test_remaining_sizes_run_after_a_death(outcome):
    code = "import os\nif int(x.shape[0]) == 1: os.abort()"
    result = outcome(
        code, inputs="{x: {shape: [n, 3]}}", dims="{n: {sizes: [1, 4]}}", expect="crash"
    )
    assert [size.verdict for size in result.sizes] == ["crash", "pass"]


def test_no_core_file_can_be_written(outcome):
    code = "import resource; assert resource.getrlimit(resource.RLIMIT_CORE) == (0, 0)"
    assert outcome(code).verdict == "pass"


@pytest.mark.slow
def test_200_crashes_in_a_row(judged):
    open_files = psutil.Process().num_fds()
    text = spec("bad", "import os; os.abort()", params=f"{{i: {list(range(200))}}}") + SOUND
    verdicts = [result.verdict for result in judged(text).values()]
    assert verdicts == ["crash"] * 200 + ["pass"]
    assert psutil.Process().num_fds() <= open_files + 5


def test_a_case_that_is_starved_of_its_core_gets_more_time(judged):
    """Five threads compete for the case's one core, so it takes about six times its work."""
    code = """
        import hashlib, os, threading, time
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        block, end = bytes(2**22), time.monotonic() + 3
        def spin():
            while time.monotonic() < end:
                hashlib.md5(block)
        rivals = [threading.Thread(target=spin) for _ in range(5)]
        [rival.start() for rival in rivals], spin(), [rival.join() for rival in rivals]
    """
    (result,) = judged(spec("starved", code, timeout=2)).values()
    assert result.verdict == "pass"
