"""The eager run that is the program's real one: it has the terminal, and writes the files."""

import os
import pickle
import signal
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from opcov.backends.xla.program import flags
from opcov.results.scan_runs import StepRule
from opcov.scan import pickle_log
from opcov.scan.calls import journal
from opcov.scan.runs import messages, wording
from opcov.scan.runs.launcher import python_calling
from opcov.scan.runs.messages import Ended, Order, RunPlan
from opcov.scan.runs.runner import Runner

_GRACE_SECONDS = 2


@dataclass(frozen=True)
class WritingRun:
    recorded: journal.Recorded
    trouble: str  # how it ended, if not well: "raised ValueError at train.py:4"
    at: messages.Line
    interrupted: bool


def run_for_real(runner: Runner, rule: StepRule, steps: int | None) -> WritingRun:
    """Comes after all other runs, so that they find the files as they were before the scan."""
    folder = Path(tempfile.mkdtemp(dir=runner.launcher.folder))
    plan = RunPlan(rule, rule_is_final=True)
    order = Order(runner.program, runner.sources, plan, steps, folder=str(folder))
    (folder / "order").write_bytes(pickle.dumps(order))
    command = python_calling("opcov.scan.runs.inside.eager", str(folder / "order"))
    env = flags.NO_COMPILE | dict(os.environ) | dict(flags.EAGER_FLAGS)
    status, interrupted = _wait(subprocess.Popen(command, env=env))
    ended = next(iter(pickle_log.read(folder / messages.EVENTS)[0]), Ended("finished", plan))
    trouble = ""
    if interrupted or ended.how == "interrupted":  # even if it left in good order
        trouble = "was interrupted"
    elif ended.error:
        trouble = f"{ended.how} {ended.error}{wording.where(ended.at)}"
    elif status < 0:
        trouble = f"was killed ({signal.strsignal(-status)})"
    elif status:
        trouble = f"exited with status {status}"
    return WritingRun(journal.read(folder / messages.JOURNAL), trouble, ended.at, interrupted)


def _wait(child: "subprocess.Popen[bytes]") -> tuple[int, bool]:
    """The exit status, and whether Ctrl-C was pressed."""
    try:
        return child.wait(), False
    except KeyboardInterrupt:
        pass
    with suppress(KeyboardInterrupt):
        # A terminal has told the program too. If it goes on, the signal was for us alone.
        with suppress(subprocess.TimeoutExpired):
            return child.wait(_GRACE_SECONDS), True
        child.send_signal(signal.SIGINT)
        return child.wait(), True
    child.kill()
    return child.wait(), True
