"""Ops by target. A cell shows its worst case, so that good cases cannot hide a bad one."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from opcov.core.verdicts import Verdict, rank, worst
from opcov.results.records import CaseResult, Results

_ON_XLA = (
    "Every verdict on XLA assumes XLA_EXPERIMENTAL as listed for its target and, except in the "
    "no_dispatcher mode, torch._dispatch.python.enable_python_dispatcher()."
)
ON_TRACED = (
    "With torch.compile and torch.export, the producer and the op are in one graph, which may not "
    "break, and sizes that depend on data are captured as unbacked."
)
BROKEN: tuple[Verdict, ...] = ("crash", "timeout", "wrong", "error")
COVERAGE_UNKNOWN = "Some cases have no result here, and they may cover the other ops."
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
    mode: str = "forward"
    moot: Collection[str] = ()  # the columns in which its mode means nothing


def entries_of(results: Results) -> list[CaseVerdicts]:
    """In the order of their ops and ids."""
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
        )
        for (op, _), cases in sorted(runs.items())
    ]


@dataclass(frozen=True)
class WayOut:
    """Where an op is broken, and the columns of other backends in which it works."""

    broken_on: tuple[str, ...]
    works_on: tuple[str, ...]


def ways_out(entries: Iterable[CaseVerdicts], backends: Mapping[str, str]) -> dict[str, WayOut]:
    """By op. `backends` has that of each column. It works only where all of its cases pass."""
    ops: dict[str, list[CaseVerdicts]] = defaultdict(list)
    for entry in entries if len(set(backends.values())) > 1 else ():
        ops[entry.op].append(entry)
    found = {}
    for op, cases in sorted(ops.items()):
        broken = [c for c in backends if any(case.verdicts.get(c) in BROKEN for case in cases)]
        others = (c for c in backends if any(backends[c] != backends[each] for each in broken))
        if works := tuple(filter(None, (_if_it_works(cases, column) for column in others))):
            found[op] = WayOut(tuple(broken), works)
    return found


def _if_it_works(cases: list[CaseVerdicts], column: str) -> str:
    """The column's name, with what was left untested there. Empty if a case does not pass."""
    own = [case for case in cases if column not in case.moot]
    if not own or any(case.verdicts.get(column) != "pass" for case in own):
        return ""
    limits = ["forward only"] * any(c.mode == "backward" and column in c.moot for c in cases)
    limits += [SHAPE_ONLY] * any(column in case.shape_only for case in own)
    return f"{column} ({', '.join(limits)})" if limits else column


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
