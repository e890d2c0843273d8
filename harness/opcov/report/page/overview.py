"""The first screen: each target's verdicts, coverage and surprises."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from opcov.core.verdicts import UNTESTED, VERDICTS, Verdict, rank
from opcov.results.causes import Cause, causes
from opcov.results.coverage import Coverage, coverage
from opcov.results.diff import DIRECTIONS, Direction, direction
from opcov.results.night import is_mostly_untested
from opcov.results.records import CaseResult, Results, Target
from opcov.results.runs import is_partial, is_whole


@dataclass(frozen=True)
class Column:
    """One target."""

    name: str
    environment: Target
    cases: list[CaseResult]
    coverage: list[Coverage]
    causes: list[Cause]
    changes: list["UnexpectedCase"]
    complete: bool
    partial: bool  # incomplete, or a shard

    @property
    def counts(self) -> Counter[Verdict]:
        return Counter(case.verdict for case in self.cases)

    @property
    def directions(self) -> Counter[Direction]:
        return Counter(change.direction for change in self.changes)

    @property
    def shape_only(self) -> int:
        return sum(case.passes_on_shape_only for case in self.cases)

    @property
    def mostly_untested(self) -> bool:
        return is_mostly_untested(self.cases)

    @property
    def has_expectations(self) -> bool:
        return any(case.expected for case in self.cases)

    @property
    def best_fix(self) -> Cause | None:
        best = max(self.causes, key=lambda cause: len(cause.freed), default=None)
        return best if best and len(best.freed) > 1 else None


@dataclass(frozen=True)
class UnexpectedCase:
    case: CaseResult
    direction: Direction


def columns(results: Results) -> list[Column]:
    """A column for each target, even for one that only its cases name."""
    by_target: dict[str, list[CaseResult]] = {name: [] for name in results.targets}
    for case in results.cases:
        by_target.setdefault(case.target, []).append(case)
    return [_column(results, name, cases) for name, cases in by_target.items()]


def _column(results: Results, name: str, cases: list[CaseResult]) -> Column:
    partial = is_partial(results, name)
    changes = [UnexpectedCase(case, way) for case in cases if (way := direction(case))]
    return Column(
        name=name,
        environment=results.targets.get(name) or Target(),
        cases=cases,
        coverage=coverage(results, name) if name in results.targets else [],
        # A case that is missing may hold another fault of any op.
        causes=[replace(cause, freed=[]) if partial else cause for cause in causes(cases)],
        changes=worst_changes_first(changes),
        complete=is_whole(results, name),
        partial=partial,
    )


def lead(columns: list[Column]) -> Column | None:
    """The target whose causes are shown first: the most fully tested, and of those the last."""
    return max(reversed(columns), key=lambda column: len(column.cases), default=None)


def worst_changes_first(changes: list[UnexpectedCase]) -> list[UnexpectedCase]:
    return sorted(changes, key=lambda c: (DIRECTIONS.index(c.direction), rank(c.case.verdict)))


def best_first(counts: Mapping[Verdict, int]) -> list[tuple[Verdict, int]]:
    """The order of a bar: from pass to crash, then what was not tested."""
    order = sorted(VERDICTS, key=lambda verdict: (verdict in UNTESTED, -rank(verdict)))
    return [(verdict, counts[verdict]) for verdict in order if counts.get(verdict)]


def by_reason(missing: Mapping[str, str]) -> list[tuple[str, list[str]]]:
    ops: dict[str, list[str]] = defaultdict(list)
    for op, reason in sorted(missing.items()):
        ops[reason].append(op)
    return sorted(ops.items(), key=lambda item: len(item[1]))


def percent(share: float) -> str:
    """Writes a share, and never rounds some to none or most to all."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"
