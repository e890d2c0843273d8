"""Which ops of the installed torch met a dynamic argument in a run, and why the others did not."""

from collections import defaultdict
from dataclasses import dataclass

from opcov.core.verdicts import UNTESTED, worst
from opcov.results.records import CaseResult, Results

# Hooks for backends, which no spec can call: eager PyTorch has no kernel for them.
_CALLED_ONLY_BY = {
    "convolution_overrideable": "convolution",
    "convolution_backward_overrideable": "convolution_backward",
    "_copy_from": None,
    "_copy_from_and_resize": None,
}


@dataclass(frozen=True)
class Coverage:
    name: str  # of the list that is measured against
    covered: list[str]
    missing: dict[str, str]  # op, and why

    @property
    def total(self) -> int:
        return len(self.covered) + len(self.missing)

    @property
    def share(self) -> float:
        return len(self.covered) / max(1, self.total)

    @property
    def percent(self) -> float:
        """The share to a tenth of a percent, rounded down so that 94.96% does not read as 95%."""
        return 1000 * len(self.covered) // max(1, self.total) / 10

    def __str__(self) -> str:
        return f"{self.name} {len(self.covered)}/{self.total} ({self.percent:.1f}%)"


def coverage(results: Results, target: str) -> list[Coverage]:
    """Measures a target against each list of ops. Empty where the run recorded none."""
    seen: set[str] = set()
    written_for: dict[str, list[CaseResult]] = defaultdict(list)
    for case in results.cases_on(target):
        seen.update(case.dispatched)
        written_for[case.op.rpartition(".")[2]].append(case)
    return [
        Coverage(
            name,
            [op for op in ops if op in seen],
            {op: _why_missing(op, written_for) for op in ops if op not in seen},
        )
        for name, ops in results.targets[target].op_lists.items()
    ]


def summary_line(results: Results, target: str) -> str:
    """A target's coverage in one line. Empty where the run did not measure it."""
    shares = ", ".join(map(str, coverage(results, target)))
    return shares and f"{target}: ops given a dynamic argument: {shares}"


def _why_missing(op: str, written_for: dict[str, list[CaseResult]]) -> str:
    if op in written_for:
        return _why_unmet(written_for[op], op)
    if op not in _CALLED_ONLY_BY:
        return "the run has no case of it, and no other case reaches it"
    outer = _CALLED_ONLY_BY[op] or ""
    why = _why_unmet(written_for[outer], outer) if outer in written_for else "no case reaches it"
    return f"a backend hook with no eager kernel to call; {why}"


def _why_unmet(cases: list[CaseResult], op: str) -> str:
    """What became of the cases that were written for `op`; the one that got furthest tells."""
    tested = [case for case in cases if case.verdict not in UNTESTED]
    if not tested:
        return f"the cases of {op} were not tested ({worst(case.verdict for case in cases)})"
    finished = [case for case in tested if case.stage not in ("sync", "op", "backward")]
    if not finished:
        return f"the cases of {op} stop before it ({tested[0].verdict}: {tested[0].message})"
    if instead := sorted({name for case in finished for name in case.dispatched}):
        return f"the cases of {op} dispatch only {', '.join(instead)}"
    return f"the cases of {op} dispatch no op with a dynamic argument"
