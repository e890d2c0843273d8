"""Ops by target. A cell shows its worst case, so that good cases cannot hide a bad one."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from opcov.core.verdicts import BROKEN, Verdict, rank, worst
from opcov.results.records import CaseResult, Results

_ON_XLA = (
    "Every verdict on XLA assumes XLA_EXPERIMENTAL as listed for its target and, except in the "
    "no_dispatcher mode, torch._dispatch.python.enable_python_dispatcher()."
)
ON_TRACED = (
    "With torch.compile and torch.export, the producer and the op are in one graph, which may not "
    "break, and sizes that depend on data are captured as unbacked."
)
COVERAGE_UNKNOWN = "Some cases have no result here, and they may cover the other ops."
NO_SUCH_MODE = "no such mode"
NOT_RUN = "not run"
SHAPE_ONLY = "on shape only"


def title(results: Results) -> str:
    only_xla = all(target.backend == "xla" for target in results.targets.values())
    return f"Dynamic shapes in {'PyTorch/XLA' if only_xla else 'PyTorch'}"


def assumptions(results: Results) -> str:
    backends = {target.backend.partition(":")[0] for target in results.targets.values()}
    traced = not backends.isdisjoint(("inductor", "export", "compile"))
    return " ".join([_ON_XLA] * ("xla" in backends or not backends) + [ON_TRACED] * traced)


def cell_text(verdicts: Sequence[Verdict | None], shape_only: int = 0) -> str:
    """Sums up the verdicts of an op's cases on one target. None is a case that did not run."""
    ran = [verdict for verdict in verdicts if verdict]
    if not ran:
        return NOT_RUN
    absent = f", {len(verdicts) - len(ran)} {NOT_RUN}" if len(ran) < len(verdicts) else ""
    unchecked = f", {shape_only} {SHAPE_ONLY}" if shape_only else ""
    return f"{worst(ran)} ({ran.count('pass')}/{len(verdicts)} pass{unchecked}{absent})"


def worst_case(cases: Iterable[CaseResult]) -> CaseResult:
    """The first of the cases with the worst verdict."""
    return min(cases, key=lambda case: rank(case.verdict))


@dataclass(frozen=True)
class Cell:
    cases: list[CaseResult]

    @property
    def worst(self) -> CaseResult:
        return worst_case(self.cases)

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
    mode: str = "forward"
    without_mode: Collection[str] = ()  # the columns in which its mode means nothing
    records: Sequence[CaseResult] = ()  # one for each column of `verdicts`, if it is from a run


def entries_of(results: Results) -> list[CaseVerdicts]:
    """Gathers each case's verdicts from all targets, in the order of ops and ids."""
    runs: dict[tuple[str, str], list[CaseResult]] = defaultdict(list)
    for case in results.cases:
        runs[case.op, case.id].append(case)
    limited = {name: target.modes for name, target in results.targets.items() if target.modes}
    return [
        CaseVerdicts(
            op,
            cases[0].family,
            {case.target: case.verdict for case in cases},
            [case.target for case in cases if case.passes_on_shape_only],
            cases[0].mode,
            [name for name, modes in limited.items() if cases[0].mode not in modes],
            cases,
        )
        for (op, _), cases in sorted(runs.items())
    ]


@dataclass(frozen=True)
class WorksElsewhere:
    """Where an op is broken, and the columns of other backends in which it works."""

    broken_on: tuple[str, ...]
    works_on: tuple[str, ...]


def works_elsewhere(
    entries: Iterable[CaseVerdicts], backends: Mapping[str, str]
) -> dict[str, WorksElsewhere]:
    """Finds the broken ops of which all cases pass on another backend. `backends` is by column."""
    found = {}
    for op, cases in _of_each_op(entries):
        broken = [c for c in backends if any(case.verdicts.get(c) in BROKEN for case in cases)]
        others = (c for c in backends if any(backends[c] != backends[each] for each in broken))
        if works := tuple(filter(None, (_if_it_works(cases, column) for column in others))):
            found[op] = WorksElsewhere(tuple(broken), works)
    return found


def _if_it_works(cases: list[CaseVerdicts], column: str) -> str:
    """The column's name, with what was left untested there. Empty if a case does not pass."""
    own = [case for case in cases if column not in case.without_mode]
    if not own or any(case.verdicts.get(column) != "pass" for case in own):
        return ""
    limits = ["forward only"] * any(
        c.mode == "backward" and column in c.without_mode for c in cases
    )
    limits += [SHAPE_ONLY] * any(column in case.shape_only for case in own)
    return f"{column} ({', '.join(limits)})" if limits else column


def by_family(entries: Iterable[CaseVerdicts]) -> dict[str, dict[str, list[CaseVerdicts]]]:
    """Files each op under the family with most of its cases: two rows could each look sound."""
    families: dict[str, dict[str, list[CaseVerdicts]]] = defaultdict(dict)
    for op, cases in _of_each_op(entries):
        ((family, _),) = Counter(sorted(case.family for case in cases)).most_common(1)
        families[family][op] = cases
    return dict(sorted(families.items()))


def _of_each_op(entries: Iterable[CaseVerdicts]) -> list[tuple[str, list[CaseVerdicts]]]:
    op_of = attrgetter("op")
    return [(op, list(cases)) for op, cases in groupby(sorted(entries, key=op_of), op_of)]
