"""A scan's findings, for the terminal."""

import shlex
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from opcov.report.scan import location, summary
from opcov.report.scan_outline import STEP_ENDS, compile_seconds, grouped, repeats_default
from opcov.report.terminal import counted, one_line, printable
from opcov.results.scan import Gap, Scan, Site
from opcov.results.scan_runs import WARM_UP, LineCost, ProgramRun, RunProblem
from opcov.spec.files import display

_LISTED = 10
_PER_LINE = 3  # entries that one line of the user's gets, each from another line of a library
_LISTED_PLACES = 6
_WIDTH = 400
_BAR = 20
_INDENT = " " * 12


def first_answer(run: ProgramRun) -> Iterator[str]:
    """What the default run has shown, before any other has ended."""
    if run.compiles:
        yield f"default: compiles in each step: {_numbers(run.compiles)}"
    for problem in run.problems[:_PER_LINE]:
        yield one_line(f"default: {_brief(problem)}", _WIDTH)


def terminal_lines(scan: Scan, files: Sequence[Path]) -> Iterator[str]:
    lines = (line for part in _parts(scan, files) for line in part.split("\n"))
    return map(printable, lines)


def _parts(scan: Scan, files: Sequence[Path]) -> Iterator[str]:
    yield f"\n{one_line(scan.headline, 2 * _WIDTH)}"
    if default := scan.runs.get("default"):
        yield from problem_lines(default)
        yield from _chart(scan)
        yield from _section("Compiled once", _harmless(default))
        yield from _section("Padding", [ahead.message for ahead in [default.look_ahead] if ahead])
        yield from _section("Run on the host, in each step", _costs(default.fallbacks))
        yield from _section(
            "Read back, in each step (a cost, not a problem)", _costs(default.reads)
        )
        yield from _section("Not compared", default.not_compared)
        yield from _section("Not reached", [default.not_reached] * bool(default.not_reached))
    if flagged := scan.runs.get("dynamic"):
        lines = [_brief(problem) for problem in flagged.problems[:_PER_LINE]] or ["pass"]
        same = default and (repeats_default(scan) or not (default.problems or flagged.problems))
        yield from _section("With the flags (dynamic)", ["as without them"] if same else lines)
    if scan.recommendation:
        yield f"  {scan.recommendation.message}"
    yield from _sites(scan)
    if scan.calls_only or scan.sites:
        yield from _section("Not followed, or not tested", list(_gap_lines(scan.gaps)))
    yield ""
    yield from scan.notes
    yield f"report: {', '.join(map(display, files))}"
    if scan.specs:
        yield f"again:  {shlex.join(['opcov', 'run', scan.specs])}"
        if (worst := scan.sites[0]).cases and worst.verdict != "pass":
            yield f"why:    {shlex.join(['opcov', 'explain', worst.cases[0], scan.specs])}"


def _brief(problem: RunProblem) -> str:
    return f"{problem.kind} {location(problem)}: {problem.message}"


def _numbers(counts: Iterable[int]) -> str:
    return " ".join(map(str, counts))


def problem_lines(run: ProgramRun) -> Iterator[str]:
    """Each of the user's lines once for each kind, with the library's lines under it."""
    groups = grouped(run.problems, lambda problem: (problem.kind, problem.location))
    for (kind, line), alike in list(groups.items())[:_LISTED]:
        yield f"\n{kind:<12}{one_line(f'{line} ', _WIDTH)}  {one_line(alike[0].code)}".rstrip()
        for problem in alike[:_PER_LINE]:
            spent = compile_seconds(run, problem)
            notes = [f"in {problem.via}"] if problem.via else []
            notes += [f"{spent:.2g} s of compiling"] if spent else []
            said = one_line(problem.message, _WIDTH)
            yield _INDENT + said + (f" ({one_line('; '.join(notes), _WIDTH)})" if notes else "")
        if len(alike) > _PER_LINE:
            yield f"{_INDENT}and {len(alike) - _PER_LINE} more under this line"
    if len(groups) > _LISTED:
        yield f"\n{counted(len(groups) - _LISTED, 'more line')}, none worse, are in the report."


def _chart(scan: Scan) -> Iterator[str]:
    most = max((count for run in scan.runs.values() for count in run.compiles), default=None)
    if most is None:
        return
    ends = STEP_ENDS[scan.runs["default"].step_rule]
    yield f"\nCompiles in each step (a step ends at {ends}; the first {WARM_UP} may compile):"
    yield "  step  " + "".join(f"{name:<{_BAR + 6}}" for name in scan.runs).rstrip()
    for index in range(max(len(run.compiles) for run in scan.runs.values())):
        cells = []
        for run in scan.runs.values():
            count = run.compiles[index] if index < len(run.compiles) else None
            bar = "#" * -(-(count or 0) * _BAR // max(most, _BAR // 2))
            failed = "failed" * (index == len(run.compiles) and run.ending == "failed")
            cells.append(failed if count is None else f"{count:<3} {bar}")
        yield f"  {index + 1:>4}  " + "".join(f"{cell:<{_BAR + 6}}" for cell in cells).rstrip()


def _harmless(run: ProgramRun) -> list[str]:
    return [f"step {_numbers(c.steps)}: {c.message}" for c in run.causes if c.harmless]


def _costs(costs: Sequence[LineCost]) -> list[str]:
    def line(cost: LineCost) -> str:
        after = f"{cost.after} after the last step" if cost.counts else str(cost.after)
        counts = [_numbers(cost.counts)] * any(cost.counts) + [after] * bool(cost.after)
        return f"{location(cost)}  {cost.op}: {', and '.join(counts)}"

    more = [f"and {len(costs) - _LISTED} more"] * (len(costs) > _LISTED)
    return [*map(line, costs[:_LISTED]), *more]


def _sites(scan: Scan) -> Iterator[str]:
    """The call sites. After whole runs, only those that fail, behind the first failure."""
    if not scan.sites:
        return
    if scan.runs:
        yield f"\nCall by call, with the flags: {summary(scan.sites, [])}"
    shown = [site for site in scan.sites if site.verdict != "pass" or not scan.runs]
    for site in shown[:_LISTED]:
        yield from _site(site)
    if len(shown) > _LISTED:
        yield f"{counted(len(shown) - _LISTED, 'more call site')}, none worse, are in the report."


def _site(site: Site) -> Iterator[str]:
    what = f"{one_line(location(site), _WIDTH)}  {site.op}, {counted(site.calls, 'call')}"
    yield f"{site.verdict or 'not checked':<12}{what}"
    details = [site.code * (site.verdict != "pass"), f"size from {site.origin}", site.note]
    yield from (_INDENT + one_line(detail, _WIDTH) for detail in details if detail)


def _section(title: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield f"\n{title}:"
        yield from (f"  {one_line(line, _WIDTH)}" for line in lines)


def _gap_lines(gaps: Sequence[Gap]) -> Iterator[str]:
    for reason, alike in grouped(gaps, lambda gap: gap.reason).items():
        places = [f"{location(gap)} ({gap.op})" for gap in alike[:_LISTED_PLACES]]
        more = [f"and {len(alike) - _LISTED_PLACES} more"] * (len(alike) > _LISTED_PLACES)
        yield f"{reason}: {', '.join(places + more)}"
