"""What the first screen's links lead to in a browser without JavaScript."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from opcov.report.page.overview import Column
from opcov.results.diff import DIRECTIONS
from opcov.results.night import NightOutcome
from opcov.results.records import CaseResult


@dataclass(frozen=True)
class Listing:
    """The cases that the script would show at an address."""

    address: dict[str, str]
    title: str
    cases: list[CaseResult]

    @cached_property
    def by_id(self) -> dict[str, list[CaseResult]]:
        found = defaultdict(list)
        for case in self.cases:
            found[case.id].append(case)
        return found

    @property
    def by_op(self) -> list[tuple[str, int]]:
        """Counts the cases of each op, for a list that is too long to give case by case."""
        return sorted(Counter(cases[0].op for cases in self.by_id.values()).items())


def listings(columns: list[Column], night: NightOutcome, disputed: set[str]) -> list[Listing]:
    cases = [case for column in columns for case in column.cases]
    changed = [change.case for column in columns for change in column.changes]
    found = [
        Listing({"regressed": "1"}, "Regressions", night.regressions + night.accepted),
        Listing({"direction": "worse"}, "Worse than expected", night.below_baseline),
        Listing({"changed": "1"}, "Not as expected", changed),
        Listing({"disagree": "1"}, "The targets disagree", [c for c in cases if c.id in disputed]),
        *(listing for column in columns for listing in _of_target(column)),
    ]
    return [listing for listing in found if listing.cases]


def _of_target(column: Column) -> Iterator[Listing]:
    def listing(title: str, cases: list[CaseResult], **address: str) -> Listing:
        return Listing({"on": column.name, **address}, f"{title} on {column.name}", cases)

    for verdict in column.counts:
        yield listing(verdict, [c for c in column.cases if c.verdict == verdict], verdict=verdict)
    for direction in DIRECTIONS:
        cases = [change.case for change in column.changes if change.direction == direction]
        yield listing(f"{direction.capitalize()} than expected", cases, direction=direction)
    yield listing("Regressions", [c for c in column.cases if c.regressed_from], regressed="1")
    yield listing("Shape only", [c for c in column.cases if c.passes_on_shape_only], shape="1")
