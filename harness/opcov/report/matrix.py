"""Ops by target. A cell shows its worst case, so that good cases cannot hide a bad one."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from opcov.core.verdicts import Verdict, rank, worst
from opcov.results.records import CaseResult

ASSUMPTIONS = (
    "Every verdict assumes XLA_EXPERIMENTAL as listed for its target and, except in the "
    "no_dispatcher mode, torch._dispatch.python.enable_python_dispatcher()."
)
COVERAGE_UNKNOWN = "Some cases have no result here, and they may cover the other ops."
NOT_RUN = "not run"
SHAPE_ONLY = "on shape only"


def cell_text(verdicts: Sequence[Verdict | None], shape_only: int = 0) -> str:
    """One verdict for each of an op's cases; None for a case that did not run on the target."""
    ran = [verdict for verdict in verdicts if verdict]
    if not ran:
        return NOT_RUN
    absent = f", {len(verdicts) - len(ran)} {NOT_RUN}" if len(ran) < len(verdicts) else ""
    unchecked = f", {shape_only} {SHAPE_ONLY}" if shape_only else ""
    return f"{worst(ran)} ({ran.count('pass')}/{len(verdicts)} pass{unchecked}{absent})"


@dataclass(frozen=True)
class Cell:
    cases: list[CaseResult]

    @property
    def worst(self) -> CaseResult:
        return min(self.cases, key=lambda case: rank(case.verdict))

    @property
    def passing(self) -> int:
        return sum(case.verdict == "pass" for case in self.cases)

    @property
    def shape_only(self) -> int:
        return sum(case.passes_on_shape_only for case in self.cases)


def by_op(cases: Iterable[CaseResult]) -> dict[str, dict[str, Cell]]:
    rows: dict[str, dict[str, Cell]] = defaultdict(lambda: defaultdict(lambda: Cell([])))
    for case in cases:
        rows[case.op][case.target].cases.append(case)
    return {op: dict(rows[op]) for op in sorted(rows)}


@dataclass(frozen=True)
class CaseVerdicts:
    """One case on every target, be it from a run or from baselines."""

    op: str
    family: str
    verdicts: dict[str, Verdict]  # by column; a column in which it did not run is absent
    shape_only: Collection[str] = ()  # the columns in which it passes with no value compared


def by_family(entries: Iterable[CaseVerdicts]) -> dict[str, dict[str, list[CaseVerdicts]]]:
    """An op has one row, in the family with most of its cases: two rows could each look sound."""
    ops: dict[str, list[CaseVerdicts]] = defaultdict(list)
    for entry in entries:
        ops[entry.op].append(entry)
    families: dict[str, dict[str, list[CaseVerdicts]]] = defaultdict(dict)
    for op in sorted(ops):
        ((family, _),) = Counter(sorted(entry.family for entry in ops[op])).most_common(1)
        families[family][op] = ops[op]
    return dict(sorted(families.items()))
