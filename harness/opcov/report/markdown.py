"""Writes matrix.md."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from opcov.core.facts import Finding
from opcov.report import changes, night
from opcov.report.markup import listed, table, text
from opcov.report.matrix import (
    COVERAGE_UNKNOWN,
    NO_SUCH_MODE,
    NOT_RUN,
    CaseVerdicts,
    Cell,
    assumptions,
    by_op,
    entries_of,
    title,
    worst_case,
)
from opcov.report.scan_markdown import scan_section
from opcov.report.tables import counts_table, legend, op_tables, other_backends
from opcov.report.terminal import circumstances
from opcov.results.coverage import coverage
from opcov.results.diff import lacks
from opcov.results.night import NightOutcome, night_outcome
from opcov.results.records import CaseResult, Results, worst_cases_first
from opcov.results.runs import is_partial

# A longer list is of no use to a reader, and GitHub does not render a large file.
_LISTED = 300
_THE_REST = "index.html and results.json have"
# The usual comparison goes without saying.
_COMPARED = {
    "unordered": "compared in any order",
    "shape": "no value was compared",
    "expression": "compared by the spec's own expression",
}


def finding_lines(findings: Iterable[Finding]) -> Iterator[str]:
    for each in findings:
        where = f"{text(each.target)}: " if each.target else ""
        yield f"- {where}{text(each.message, 600)}\n"


def render(results: Results) -> Iterator[str]:
    columns = [*results.targets, *results.not_run]
    entries = entries_of(results)
    if results.scan:
        yield from scan_section(results.scan)
        if not results.cases:
            return
    yield "\n# The cases, by op\n" if results.scan else f"# {title(results)}\n"
    if results.nightly:
        yield from _night(night_outcome(results))
    if not (results.complete or results.scan):  # a scan's headline says why it is incomplete
        yield from (f"\n**Incomplete:** {text(lack, 600)}.\n" for lack in lacks(results))
    yield from counts_table(entries, columns)
    yield from _surprises(results)
    if len(entries) <= _LISTED:
        yield from op_tables(entries, columns)
        yield from _cases(entries, list(results.targets))
    else:
        rows = by_op(results.cases)
        yield from op_tables(entries, columns, lambda op: _remark(rows[op].values()))
        yield f"\n{_THE_REST} each of the {len(entries):,} cases.\n"
    yield from other_backends(entries, {name: t.backend for name, t in results.targets.items()})
    yield from _coverage(results)
    if results.findings:
        yield "\n## Findings\n\n"
        yield from finding_lines(results.findings[:_LISTED])
        yield from _left_out(len(results.findings))
    yield from _targets(results)
    yield from legend()


def _night(outcome: NightOutcome) -> Iterator[str]:
    yield f"\n**The night {night.headline(outcome)}.**\n"
    yield from (f"\n{text(line, 600)}\n" for line in night.shortfalls(outcome))
    if regressions := outcome.regressions + outcome.accepted:
        yield "\nThese are the regressions since the last complete night:\n"
        yield from night.regression_table(regressions[:_LISTED])
        yield from _left_out(len(regressions))


def _left_out(count: int) -> Iterator[str]:
    if count > _LISTED:
        yield f"\n{_THE_REST} {count - _LISTED:,} more.\n"


def _what_happened(case: CaseResult) -> str:
    compared = _COMPARED.get(case.compare or "") if case.verdict in ("pass", "wrong") else ""
    return "; ".join(filter(None, [text(case.message, 140), text(circumstances(case)), compared]))


def _remark(cells: Iterable[Cell]) -> str:
    case = worst_case(cell.worst for cell in cells)
    return "" if case.verdict == "pass" else f"{text(case.id)}: {text(case.message, 100)}"


def _surprises(results: Results) -> Iterator[str]:
    cases = worst_cases_first(case for case in results.cases if not case.as_expected)
    if not cases:
        return
    yield "\n## Not as expected\n"
    yield from table(
        ["case", "target", "verdict", "expected", "what happened"],
        (
            [text(c.id), text(c.target), c.verdict, " or ".join(c.expected), _what_happened(c)]
            for c in cases[:_LISTED]
        ),
    )
    yield from _left_out(len(cases))


def _cases(entries: Iterable[CaseVerdicts], targets: Sequence[str]) -> Iterator[str]:
    def row(entry: CaseVerdicts) -> list[str]:
        shown = dict.fromkeys(entry.without_mode, NO_SUCH_MODE)
        shown |= {case.target: changes.verdicts(case) for case in entry.records}
        worst = worst_cases_first(entry.records)[0]
        return [text(worst.id), *(shown.get(t, NOT_RUN) for t in targets), _what_happened(worst)]

    yield "\n## Cases\n"
    last = "what happened" if len(targets) == 1 else "what happened at worst"
    yield from table(["case", *map(text, targets), last], map(row, entries))


def _coverage(results: Results) -> Iterator[str]:
    measured = {name: found for name in results.targets if (found := coverage(results, name))}
    if measured:
        yield "\n## Coverage\n\nThe aten ops that some case dispatched with a dynamic argument.\n"
    for target, lists in measured.items():
        yield f"\n### {text(target)}: {text(', '.join(map(str, lists)))}\n"
        if is_partial(results, target):
            yield f"\n{COVERAGE_UNKNOWN}\n"
            continue
        # Ops that are missing for one reason share a row: in a small run, that is most of them.
        missing: dict[tuple[str, str], list[str]] = defaultdict(list)
        for each in lists:
            for op, why in each.missing.items():
                missing[each.name, why].append(op)
        if missing:
            yield from table(
                ["list", "missing", "why"],
                ([text(name), listed(ops), text(why, 300)] for (name, why), ops in missing.items()),
            )


def _targets(results: Results) -> Iterator[str]:
    yield f"\n## Targets\n\n{text(assumptions(results), 600)}\n"
    yield from table(
        ["target", "torch", "time", "flags"],
        (
            [
                text(name),
                text(target.torch),
                text(target.time),
                text(" ".join(map("=".join, target.flags.items())), 1000),
            ]
            for name, target in results.targets.items()
        ),
    )
