"""What the failures of a TPU mean. XLA:CPU children raise them, in the words of OpenXLA."""

import pytest

from opcov.backends.xla.failures import event_of, explain_failed_start
from opcov.backends.xla.installation import explain_import_failure
from opcov.core.errors import CannotRun
from tests.helpers import SOUND, spec

HALT = "INTERNAL: Accelerator device halted prematurely"


@pytest.mark.parametrize(
    ("message", "event"),
    [
        (HALT, "halted"),
        ("Core halted unexpectedly: observed errors are: [User]", "halted"),
        (f"{HALT}; observed errors are: [Hardware]", "machine trouble"),
        (f"{HALT}; observed errors are: [User, Network]", "machine trouble"),
        ("observed errors are: [Power]", "machine trouble"),
        ("RESOURCE_EXHAUSTED: Error allocating device buffer", "out of memory"),
        ("Error loading program 'f': Attempting to reserve 29.49G", "out of memory"),
        ("Ran out of memory in memory space hbm", "out of memory"),
        ("Out of memory allocating 8 bytes", "out of memory"),
        ("Network has no layer [Power]", "raised"),
    ],
)
def test_event(message, event):
    assert event_of(ValueError(message)) == event


def test_halt_is_a_crash_and_later_sizes_get_a_new_process(judged):
    halts_for_good = f"""
        if hasattr(torch_xla._XLAC, "halted") or x.cpu().numel() == 3:
            torch_xla._XLAC.halted = True
            raise RuntimeError({HALT!r})
    """
    text = spec("it", halts_for_good, inputs="{x: {shape: [n]}}", dims="{n: {sizes: [3, 4, 5]}}")
    (result,) = judged(text).values()
    assert [size.verdict == "crash" for size in result.sizes] == [True, False, False]


@pytest.mark.parametrize(
    "then",
    [
        "raise RuntimeError(said)",
        "print(said, flush=True); os.abort()",
        f"print(said, flush=True); raise RuntimeError({HALT!r})",
    ],
    ids=["exception", "log of a death", "log of a halt"],
)
def test_machine_trouble_is_no_verdict(judged, then):
    with pytest.raises(CannotRun, match=r"machine failed during it.*\[Power\]"):
        judged(spec("it", f"import os\nsaid = 'observed errors are: [Power]'\n{then}"))
    assert judged(SOUND)["sound[float32]"].verdict == "pass"


def test_machine_trouble_exits_3(xla, opcov, spec_file):
    file = spec_file(spec("it", "raise RuntimeError('observed errors are: [Hardware]')"))
    done = opcov("run", file, "-n", "0")
    assert (done.returncode, "machine failed" in done.stdout + done.stderr) == (3, True)


def test_low_memlock_limit_is_not_taken_for_a_busy_chip():
    log = "RuntimeError: TPU initialization failed: Couldn't mmap: Operation not permitted"
    said = explain_failed_start(log, "")
    assert "LimitMEMLOCK" in said
    assert "Stop whatever" not in said


@pytest.mark.parametrize(
    "message",
    ["Failed to get TPU metadata", "Max retries exceeded with url: /computeMetadata/v1/instance"],
)
def test_unreachable_metadata_server_is_not_a_broken_install(message):
    said = explain_import_failure(OSError(message))
    assert "--net host" in said
    assert "reinstall" not in said
