"""Writes what `opcov repro` prints: a case's program or its bug report, shrunk as asked."""

from collections.abc import Callable

from opcov.core.errors import BadInput
from opcov.core.verdicts import NO_FAULT
from opcov.engine.executor import Executor, JudgedCase
from opcov.explain.standalone import USUAL_RUNS, how_often
from opcov.repro.issue import issue
from opcov.repro.minimize import Minimizer


def write_repro(
    executor: Executor,
    judged: JudgedCase,
    say: Callable[[str], object],
    *,
    minimize: bool,
    seconds: int,
    as_issue: bool,
    runs: int | None,
) -> str:
    """Gives the text to print. `say` is told of the steps on the way."""
    result = judged.result
    faulty = result.verdict not in NO_FAULT
    if as_issue and not faulty:
        reason = f" ({result.message})" if result.message else ""
        raise BadInput(f"{result.id}: {result.verdict}{reason}; there is no bug to report")
    if minimize and faulty:
        shrunk = Minimizer(executor, judged, seconds).run()
        judged = shrunk.judged
        ending = "" if shrunk.finished else f"; stopped after {seconds} s (see --seconds)"
        say(f"minimized in {shrunk.tries} tries{ending}")
        if runs is None and result.verdict == "crash":  # a small overrun may not crash
            runs = USUAL_RUNS
    elif minimize:
        say(f"not minimized: the verdict is {result.verdict}")
    elif as_issue:
        judged = Minimizer(executor, judged, seconds).static()
    if note := how_often(executor, judged, runs):
        say(note)
    source = executor.repro(judged, note)
    return issue(executor, judged, source) if as_issue else source
