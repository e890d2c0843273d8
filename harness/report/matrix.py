"""Ops by target. A cell shows its worst case, so that good cases cannot hide a bad one."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from harness.results.records import CaseResult
from harness.verdicts import VERDICTS

ASSUMPTIONS = (
    "Every verdict assumes XLA_EXPERIMENTAL as listed for its target and, except in the "
    "no_dispatcher mode, torch._dispatch.python.enable_python_dispatcher()."
)


@dataclass(frozen=True)
class Cell:
    cases: list[CaseResult]

    @property
    def worst(self) -> CaseResult:
        return min(self.cases, key=lambda case: VERDICTS.index(case.verdict))

    @property
    def passing(self) -> int:
        return sum(case.verdict == "pass" for case in self.cases)

    def __str__(self) -> str:
        return f"{self.worst.verdict} ({self.passing}/{len(self.cases)} pass)"


def by_op(cases: Iterable[CaseResult]) -> dict[str, dict[str, Cell]]:
    rows: dict[str, dict[str, Cell]] = defaultdict(lambda: defaultdict(lambda: Cell([])))
    for case in cases:
        rows[case.op][case.target].cases.append(case)
    return {op: dict(rows[op]) for op in sorted(rows)}
