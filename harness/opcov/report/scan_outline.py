"""Arranges a scan's findings for the page and for matrix.md: by the user's line, worst first."""

import itertools
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from opcov.core.verdicts import UNTESTED, Verdict, rank
from opcov.results.scan import Scan, Site
from opcov.results.scan_runs import WARM_UP, ProgramRun, RunProblem

_T = TypeVar("_T")
_K = TypeVar("_K", bound=Hashable)
_UNMERGED_STEPS = 12
RUN_MEANINGS = {"default": "as people run it", "dynamic": "with the flags"}
FLAGS = "The flags are XLA_EXPERIMENTAL and the Python dispatcher."
STEP_ENDS = {
    "sync": "the program's own sync",
    "optimizer": "optimizer.step()",
    "module": "the return of the outermost module",
}


@dataclass(frozen=True)
class CallLine:
    """A line of the user's, with the call sites at it and below it in libraries."""

    file: str
    line: int
    code: str
    verdict: Verdict | None
    own: list[Site]
    libraries: dict[str, list[Site]]  # by file, worst first

    @property
    def in_libraries(self) -> list[Site]:
        return sorted(itertools.chain(*self.libraries.values()), key=lambda site: site.rank)


class StepRow(NamedTuple):
    """A row of the chart: one step, or consecutive steps that are alike."""

    label: str
    warm_up: bool
    # For each run, the graphs that it compiled. None: it did not get that far.
    cells: tuple[int | Literal["failed"] | None, ...]


def grouped(items: Iterable[_T], key: Callable[[_T], _K]) -> dict[_K, list[_T]]:
    groups: dict[_K, list[_T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def problem_groups(run: ProgramRun) -> list[list[RunProblem]]:
    """One group for each kind at each of the user's lines. Its own calls precede a library's."""
    ordered = sorted(run.problems, key=lambda problem: rank(problem.kind))
    groups = grouped(ordered, lambda problem: (problem.kind, problem.location))
    return [sorted(group, key=lambda problem: bool(problem.via)) for group in groups.values()]


def flags_were_tried(scan: Scan) -> bool:
    """Whether any run could judge the program. None can if it raises in eager PyTorch too."""
    return not all(run.verdict in UNTESTED for run in scan.runs.values())


def repeats_default(scan: Scan) -> bool:
    """Whether the run with the flags has problems, and just those of the default run."""
    said = [
        [(p.kind, p.location, p.via, p.message) for p in r.problems] for r in scan.runs.values()
    ]
    return len(said) == 2 and bool(said[0]) and said[0] == said[1]


def compile_seconds(run: ProgramRun, problem: RunProblem) -> float:
    alike = (
        c for c in run.causes if (c.location, c.message) == (problem.location, problem.message)
    )
    return sum(cause.seconds for cause in alike)


def call_lines(scan: Scan) -> list[CallLine]:
    lines = []
    by_line = grouped(
        sorted(scan.sites, key=lambda site: site.rank), lambda site: (site.file, site.line)
    )
    for (file, line), sites in by_line.items():
        own = [site for site in sites if not site.via]
        code = sites[0].own_code or next((site.code for site in own), "")
        libraries = grouped((s for s in sites if s.via), lambda s: s.via.rpartition(":")[0])
        lines.append(CallLine(file, line, code, sites[0].verdict, own, libraries))
    return lines


def step_rows(scan: Scan) -> list[StepRow]:
    """The rows of the chart of compiles. Empty if no run ended a step."""
    if not any(run.compiles for run in scan.runs.values()):
        return []
    columns: list[list[int | Literal["failed"]]] = [
        [*run.compiles, "failed"] if run.ending == "failed" else [*run.compiles]
        for run in scan.runs.values()
    ]
    steps = list(enumerate(itertools.zip_longest(*columns), 1))
    kept_apart = WARM_UP if len(steps) > _UNMERGED_STEPS else len(steps)
    rows = []
    for (_, cells), alike in itertools.groupby(steps, lambda s: (min(s[0], kept_apart + 1), s[1])):
        first, *others = (step for step, _ in alike)
        label = f"{first} to {others[-1]}" if others else str(first)
        rows.append(StepRow(label, first <= WARM_UP, cells))
    return rows


def caveats(run: ProgramRun) -> list[str]:
    """Sentences on what a run did not show."""
    not_compared = [f"Not compared: {sentence}" for sentence in run.not_compared]
    return not_compared + [f"Not reached: {run.not_reached}"] * bool(run.not_reached)
