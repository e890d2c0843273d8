"""The vocabulary of verdicts."""

from collections.abc import Iterable
from typing import Literal, get_args

# Worst first. The last four judge no op, but must not hide behind a pass in a summary.
Verdict = Literal[
    "crash", "timeout", "wrong", "error", "fallback", "recompiles",
    "invalid", "blocked", "skip", "pass",
]  # fmt: skip
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)

# A process that gave one of these may be damaged, and so may have given it in error.
DAMAGING: frozenset[Verdict] = frozenset({"crash", "timeout", "wrong"})
BROKEN: frozenset[Verdict] = DAMAGING | {"error"}
RIGHT: frozenset[Verdict] = frozenset({"pass", "recompiles", "fallback"})
UNTESTED: frozenset[Verdict] = frozenset({"invalid", "blocked", "skip"})
# A skip is about the machine, and `invalid` about the spec: the compiler has nothing to fix.
UNTESTABLE: frozenset[Verdict] = frozenset({"invalid", "skip"})
NO_FAULT: frozenset[Verdict] = UNTESTABLE | {"pass"}

MEANINGS: dict[Verdict, str] = {
    "crash": "the process died, or reached its memory cap",
    "timeout": "no answer in time, on a second try too",
    "wrong": "values or shape differ from eager PyTorch",
    "error": "the compiler raised where eager PyTorch did not",
    "fallback": "right, but an op ran on the host",
    "recompiles": "right, but each size compiles a graph of its own",
    "invalid": "not tested: the spec is at fault",
    "blocked": "not tested: the producer failed or came out static",
    "skip": "not tested: a package, a dtype or the op is missing",
    "pass": "right, on the device, the same graphs for all sizes",
}


def rank(verdict: Verdict) -> int:
    """A verdict's place in the order, from 0 for the worst."""
    return VERDICTS.index(verdict)


def worst_first(verdicts: Iterable[Verdict]) -> list[Verdict]:
    return sorted(set(verdicts), key=rank)


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=rank)
