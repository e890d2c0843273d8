"""Runs a repro as its reader would, and tells whether it ended for the reason that was seen."""

import contextlib
import os
import re
import resource
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from opcov.backends.xla.devices import child_environment
from opcov.backends.xla.repro import STARVED, damages_the_heap
from opcov.explain.bench import Bench, Subject
from opcov.isolation import linux
from opcov.isolation.server import kill_group
from opcov.isolation.worker import Ended
from opcov.results.judge import signature
from opcov.results.records import CaseResult

Showing = Literal["shown", "absent", "other"]
USUAL_RUNS = 5
_TRIAL_RUNS = 4
_IMPORT_SECONDS = 120
_IMPORT_BYTES = 4 * 2**30
_LOG_BYTES = 2**20
_ASSERTIONS = {
    "fallback": "ran on the host",
    "recompiles": "graphs compiled at each size",
    "wrong": r"(Scalars|Tensor-likes|The (values|length|keys)|Booleans|None|shape|`compare`)",
}


@dataclass(frozen=True)
class Ending:
    status: int | None  # negative for a signal; None if it had to be stopped
    log: str


def run_standalone(bench: Bench, source: str, seconds: float, under: Sequence[str] = ()) -> Ending:
    """In a new interpreter that is given none of the flags: the program has to set its own."""
    bench.pool.retire()
    lease = bench.pool.lease
    inherited = child_environment(lease.device, {})
    environment = {k: v for k, v in inherited.items() if k not in lease.flags}
    # As for a repro that is saved in the working folder, beside the modules that it imports.
    path = filter(None, [environment.get("PYTHONPATH"), os.getcwd()])
    environment["PYTHONPATH"] = os.pathsep.join(path)
    limit = 2 * bench.pool.memory + _IMPORT_BYTES

    def confine() -> None:
        linux.on_parent_death(signal.SIGKILL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError):  # there is a lower limit already
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))

    with contextlib.ExitStack() as stack:
        if slot := lease.claim_chip():
            stack.enter_context(slot.lock)
            environment |= slot.environment
        script = Path(stack.enter_context(tempfile.TemporaryDirectory()), "repro.py")
        script.write_text(source, encoding="utf-8")
        log = stack.enter_context(tempfile.TemporaryFile())
        process = subprocess.Popen(
            [*under, sys.executable, str(script)],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            preexec_fn=confine,
        )
        try:
            status = process.wait(seconds + _IMPORT_SECONDS + lease.device.startup_seconds)
        except subprocess.TimeoutExpired:
            status = None
        finally:
            kill_group(process.pid)
            process.wait()
        log.seek(max(0, os.fstat(log.fileno()).st_size - _LOG_BYTES))
        return Ending(status, log.read().decode(errors="replace"))


def run_forked(bench: Bench, source: str, seconds: float) -> Ending:
    """Twenty times quicker, but with the fork server's environment and heap."""
    outcome = bench.call("tracing:script", source, seconds).outcome
    if not isinstance(outcome, Ended):
        return Ending(int(bool(outcome["raised"])), outcome["raised"])
    number = signal.Signals.__members__.get(outcome.signal or "")
    return Ending(-number if number else outcome.exit_code, outcome.log)


def showing(result: CaseResult, ending: Ending) -> Showing:
    if ending.status == 0:
        return "absent"
    # Damage to the heap is one fault, whether it ends in a signal or in wrong values.
    swings = "wrong" in result.flaky or damages_the_heap(result)
    if swings and _asserted("wrong", ending):
        return "shown"
    return "shown" if _as_recorded(result, ending, any_signal=swings) else "other"


def _as_recorded(result: CaseResult, ending: Ending, *, any_signal: bool) -> bool:
    message = re.sub(r"^(the inputs fail with no op|eager PyTorch [^:]*): ", "", result.message)
    if result.signal:
        number = signal.Signals.__members__.get(result.signal, 0)
        return (ending.status or 0) < 0 and (any_signal or ending.status == -number)
    if exited := re.match(r"exited with code (\d+)", message):
        return ending.status == (int(exited[1]) or 1) and "Traceback" not in ending.log
    if message.startswith("no answer in"):
        return "Timeout (" in ending.log
    if result.verdict in _ASSERTIONS:
        return _asserted(result.verdict, ending)
    if result.verdict == "crash":
        return bool(STARVED.search(ending.log))
    if result.verdict == "skip":
        return "ModuleNotFoundError" in ending.log
    if result.verdict == "blocked" and not re.match(r"\w+: ", message.replace("result", "", 1)):
        return _asserted("wrong", ending) or "came out static" in ending.log
    return "the spec is at fault" in ending.log or _raised(message, ending.log)


def _asserted(verdict: str, ending: Ending) -> bool:
    return bool(re.search(rf"(?m)^AssertionError: {_ASSERTIONS[verdict]}", ending.log))


def _raised(message: str, log: str) -> bool:
    kind, _, words = message.partition(":")
    starts = [found.end() for found in re.finditer(rf"{re.escape(kind)}(:|$)", log, re.MULTILINE)]
    return bool(kind) and any(signature(log[at:]).startswith(signature(words)) for at in starts)


def how_often(bench: Bench, subject: Subject, runs: int | None) -> str:
    """A sentence for the repro's head. Unasked, it counts only where there is reason to doubt."""
    result, source = subject.result, bench.repro(subject)
    if runs is None:
        runs = USUAL_RUNS if _doubtful(bench, subject, source) else 0
    if not runs:
        return ""
    seconds = subject.time_limit
    tally = Counter(showing(result, run_standalone(bench, source, seconds)) for _ in range(runs))
    if result.verdict == "pass":
        failed = runs - tally["absent"]
        return f"{'Flaky: t' if failed else 'T'}his program failed in {failed} of {runs} runs."
    steady = runs in tally.values() and not result.flaky
    others = f", and {tally['other']} failed in another way" if tally["other"] else ""
    start = "The fault" if steady else "Flaky: the fault"
    return f"{start} showed in {tally['shown']} of {runs} runs of this program{others}."


def _doubtful(bench: Bench, subject: Subject, source: str) -> bool:
    result = subject.result
    if result.flaky or damages_the_heap(result):
        return True
    # A hang costs its whole limit, a chip is slow to open, and an open device cannot fork.
    costly = "no answer in" in result.message or bench.pool.lease.chips or "os.fork" in source
    if costly or result.verdict in ("skip", "invalid"):
        return False
    usual = "absent" if result.verdict == "pass" else "shown"
    trials = (run_forked(bench, source, subject.time_limit) for _ in range(_TRIAL_RUNS))
    return any(showing(result, ending) != usual for ending in trials)
