"""Runs a repro as its reader would, and tells whether it ended for the reason that was seen."""

import contextlib
import os
import re
import resource
import signal
import subprocess
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from opcov.backends.repro import NOT_TESTED
from opcov.core.messages import kind_and_words, signature, tells_of_no_memory
from opcov.core.verdicts import UNTESTABLE
from opcov.engine.executor import Executor, JudgedCase
from opcov.explain.reruns import run_task, time_limit
from opcov.isolation import linux
from opcov.isolation.server import kill_group
from opcov.isolation.worker import ChildEnded

Showing = Literal["shown", "absent", "other"]
USUAL_RUNS = 5
_TRIAL_RUNS = 4
_IMPORT_SECONDS = 120
_IMPORT_BYTES = 4 * 2**30
_LOG_BYTES = 2**20
_FAILED_GUARD = re.compile(r"Could not (guard on|extract specialized integer from) data-dependent")


@dataclass(frozen=True)
class Ending:
    """How a run of a repro ended."""

    status: int | None  # negative for a signal; None if it had to be stopped
    log: str


def run_standalone(
    executor: Executor, source: str, seconds: float, under: Sequence[str] = ()
) -> Ending:
    """Runs a repro in a new interpreter, with none of the flags: it has to set its own."""
    executor.pool.retire()
    backend = executor.backend
    environment = {k: v for k, v in backend.environment().items() if k not in backend.flags()}
    limit = 2 * executor.pool.memory + _IMPORT_BYTES

    def confine() -> None:
        linux.on_parent_death(signal.SIGKILL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError):  # there is a lower limit already
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))

    with contextlib.ExitStack() as stack:
        if slot := executor.server.claim_chip():
            stack.enter_context(slot.lock)
            environment |= slot.environment
        script = Path(stack.enter_context(tempfile.TemporaryDirectory()), "repro.py")
        script.write_text(source, encoding="utf-8")
        environment["TMPDIR"] = _leftovers().name
        log = stack.enter_context(tempfile.TemporaryFile())
        process = subprocess.Popen(
            [*under, backend.python, str(script)],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            preexec_fn=confine,
        )
        try:
            status = process.wait(seconds + _IMPORT_SECONDS + backend.device.startup_seconds)
        except subprocess.TimeoutExpired:
            status = None
        finally:
            kill_group(process.pid)
            process.wait()
        log.seek(max(0, os.fstat(log.fileno()).st_size - _LOG_BYTES))
        return Ending(status, log.read().decode(errors="replace"))


@cache
def _leftovers() -> tempfile.TemporaryDirectory[str]:
    """For what repros unpack or compile. The first to use Inductor spares the others its set-up."""
    return tempfile.TemporaryDirectory()


def run_forked(executor: Executor, source: str, seconds: float) -> Ending:
    """Runs a repro twenty times quicker, but with the fork server's environment and heap."""
    outcome = run_task(executor, "opcov.explain.forked_script:run", source, seconds).outcome
    if not isinstance(outcome, ChildEnded):
        return Ending(int(bool(outcome["raised"])), outcome["raised"])
    number = signal.Signals.__members__.get(outcome.signal or "")
    return Ending(-number if number else outcome.exit_code, outcome.log)


def showing(judged: JudgedCase, ending: Ending) -> Showing:
    """Whether a repro's run has shown the case's fault, no fault, or another."""
    if ending.status == 0:
        return "absent"
    # Damage to the heap is one fault, whether it ends in a signal or in wrong values.
    varies = "wrong" in judged.result.flaky or judged.result.damages_the_heap
    if varies and _asserted(ending):
        return "shown"
    return "shown" if _as_seen(judged, ending, any_signal=varies) else "other"


def _as_seen(judged: JudgedCase, ending: Ending, *, any_signal: bool) -> bool:
    seen, status = judged.seen, ending.status or 0
    if judged.result.verdict in UNTESTABLE and seen.event != "rejected":
        return NOT_TESTED in ending.log or "ModuleNotFoundError" in ending.log
    if seen.event == "hung":
        return "Timeout (" in ending.log
    if seen.death and seen.death.exit_code is not None:
        return status == (seen.death.exit_code or 1) and "Traceback" not in ending.log
    if seen.death:
        number = signal.Signals.__members__.get(seen.death.signal or "", 0)
        return status < 0 and (any_signal or status == -number)
    if seen.event == "out of memory" and tells_of_no_memory(ending.log):
        return True
    if seen.event in ("agreed", "differed", "static"):
        return _asserted(ending)
    if seen.guard_at:  # Dynamo raises an exception of another type in the guard's place
        return bool(_FAILED_GUARD.search(ending.log))
    return _raised(seen.message, ending.log)


def _asserted(ending: Ending) -> bool:
    return bool(re.search(r"(?m)^AssertionError: ", ending.log))


def _raised(message: str, log: str) -> bool:
    kind, words = kind_and_words(message)
    if kind in ("CppCompileError", "Unsupported"):  # their words are abridged
        return kind in log
    starts = [found.end() for found in re.finditer(rf"{re.escape(kind)}(:|$)", log, re.MULTILINE)]
    return bool(kind) and any(signature(log[at:]).startswith(signature(words)) for at in starts)


def how_often(executor: Executor, judged: JudgedCase, runs: int | None) -> str:
    """Says how often the repro shows its fault. With no `runs`, only where that is in doubt."""
    result, source = judged.result, executor.repro(judged)
    if runs is None:
        runs = USUAL_RUNS if _doubtful(executor, judged, source) else 0
    if not runs:
        return ""
    seconds = time_limit(judged)
    tally = Counter(showing(judged, run_standalone(executor, source, seconds)) for _ in range(runs))
    if result.verdict == "pass":
        failed = runs - tally["absent"]
        return f"{'Flaky: t' if failed else 'T'}his program failed in {failed} of {runs} runs."
    steady = runs in tally.values() and not result.flaky
    others = f", and {tally['other']} failed in another way" if tally["other"] else ""
    start = "The fault" if steady else "Flaky: the fault"
    return f"{start} showed in {tally['shown']} of {runs} runs of this program{others}."


def _doubtful(executor: Executor, judged: JudgedCase, source: str) -> bool:
    result = judged.result
    if result.flaky or result.damages_the_heap:
        return True
    # A hang costs its whole limit, a chip is slow to open, and an open device cannot fork.
    costly = judged.seen.event == "hung" or executor.server.chips or "os.fork" in source
    if costly or result.verdict in UNTESTABLE:
        return False
    usual = "absent" if result.verdict == "pass" else "shown"
    trials = (run_forked(executor, source, time_limit(judged)) for _ in range(_TRIAL_RUNS))
    return any(showing(judged, ending) != usual for ending in trials)
