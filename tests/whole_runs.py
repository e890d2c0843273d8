"""One run of a whole program, with its record and what it printed."""

from types import SimpleNamespace

from opcov.scan.runs import verdict
from opcov.scan.runs.version import ProgramVersion


def run_once(runner, on="default", sources=None, *, compare=False):
    version = ProgramVersion(runner, sources)
    if on == "eager":
        seen = version.launch(on=on)
        return SimpleNamespace(run=verdict.record(seen, verdict.failure(seen)), output=seen.output)
    seen = version.settled(on)
    return SimpleNamespace(run=version.record(seen, compare=compare), output=seen.output)
