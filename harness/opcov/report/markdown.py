"""matrix.md, and the tables that it shares with the published list of ops."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple

from opcov.core.facts import Finding
from opcov.core.verdicts import MEANINGS, VERDICTS, rank, worst
from opcov.report import changes, night
from opcov.report.markup import table, text
from opcov.report.matrix import (
    COVERAGE_UNKNOWN,
    NOT_RUN,
    SHAPE_ONLY,
    CaseVerdicts,
    WayOut,
    assumptions,
    by_family,
    by_op,
    cell_text,
    entries_of,
    title,
    ways_out,
)
from opcov.report.scan_markdown import scan_section
from opcov.report.terminal import circumstances
from opcov.results.coverage import coverage
from opcov.results.diff import lacks
from opcov.results.night import NightOutcome, night_outcome
from opcov.results.records import CaseResult, Results, Target
from opcov.results.runs import is_partial

# A longer list is of no use to a reader, and GitHub does not render a large file.
_LISTED = 300
_NO_SUCH_MODE = "no such mode"
_THE_REST = "index.html and results.json have"
# The usual comparison goes without saying.
_COMPARED = {
    "unordered": "compared in any order",
    "shape": "no value was compared",
    "expression": "compared by the spec's own expression",
}


def counts_table(entries: Sequence[CaseVerdicts], columns: Sequence[str]) -> Iterator[str]:
    seen = {verdict for entry in entries for verdict in entry.verdicts.values()}
    shown = [verdict for verdict in reversed(VERDICTS) if verdict in seen]
    header = ["target", "ops", "ops that pass every case", "cases", *shown]
    shape_only = Counter(column for entry in entries for column in entry.shape_only)
    header += [f"passes {SHAPE_ONLY}"] if shape_only else []

    def row(column: str) -> list[str]:
        ran = [entry for entry in entries if column in entry.verdicts]
        if not ran:
            return [text(column), NOT_RUN, *[""] * (len(header) - 2)]
        ops = {entry.op for entry in ran}
        own = (entry for entry in entries if column not in entry.moot)
        sound = ops - {entry.op for entry in own if entry.verdicts.get(column) != "pass"}
        counts = Counter(entry.verdicts[column] for entry in ran)
        figures = [len(ops), len(sound), len(ran), *(counts[verdict] for verdict in shown)]
        figures += [shape_only[column]] if shape_only else []
        return [text(column), *(f"{figure:,}" for figure in figures)]

    return table(header, map(row, columns))


def op_tables(
    entries: Sequence[CaseVerdicts],
    columns: Sequence[str],
    remark: Callable[[str], str] | None = None,
) -> Iterator[str]:
    """A table for each family. `remark` gives an op's last cell."""
    yield "\n## Ops\n\nA cell gives the worst verdict among the op's cases, and how many pass.\n"
    for family, ops in by_family(entries).items():
        yield f"\n### {text(family or 'other')}\n"
        yield from table(
            ["op", *map(text, columns), *(["worst case"] if remark else [])],
            (
                [
                    text(op),
                    *(_cell(cases, each) for each in columns),
                    *([remark(op)] if remark else []),
                ]
                for op, cases in ops.items()
            ),
        )


def _cell(cases: list[CaseVerdicts], column: str) -> str:
    shape_only = sum(column in case.shape_only for case in cases)
    own = [case.verdicts.get(column) for case in cases if column not in case.moot]
    return cell_text(own, shape_only) if own else _NO_SUCH_MODE


def other_backends(entries: Sequence[CaseVerdicts], backends: Mapping[str, str]) -> Iterator[str]:
    """Ops that are broken and that work in the same places share a row."""
    ops: dict[WayOut, list[str]] = defaultdict(list)
    for op, way in ways_out(entries, backends).items():
        ops[way].append(text(op))
    if not ops:
        return
    yield "\n## Broken on one backend, working on another\n"
    yield "\nAn op is broken where a case crashes, hangs, is wrong or raises. "
    yield "It works where all of its cases pass.\n"
    yield from table(
        ["broken on", "works on", "count", "ops"],
        (
            [
                *(", ".join(map(text, each)) for each in astuple(way)),
                f"{len(names):,}",
                ", ".join(names),
            ]
            for way, names in sorted(ops.items(), key=lambda item: -len(item[1]))
        ),
    )


def finding_lines(findings: Iterable[Finding]) -> Iterator[str]:
    for each in findings:
        where = f"{text(each.target)}: " if each.target else ""
        yield f"- {where}{text(each.message, 600)}\n"


def legend() -> Iterator[str]:
    yield "\n## Verdicts\n\nWorst first.\n"
    yield from table(["verdict", "means"], map(list, MEANINGS.items()))


def render(results: Results) -> Iterator[str]:
    columns = [*results.targets, *results.not_run]
    runs: dict[tuple[str, str], list[CaseResult]] = defaultdict(list)
    for case in sorted(results.cases, key=lambda case: (case.op, case.id, case.target)):
        runs[case.op, case.id].append(case)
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
    if len(runs) <= _LISTED:
        yield from op_tables(entries, columns)
        yield from _cases(runs.values(), results.targets)
    else:
        rows = by_op(results.cases)
        yield from op_tables(
            entries, columns, lambda op: _remark([cell.worst for cell in rows[op].values()])
        )
        yield f"\n{_THE_REST} each of the {len(runs):,} cases.\n"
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


def _worst_case(cases: list[CaseResult]) -> CaseResult:
    verdict = worst(case.verdict for case in cases)
    return next(case for case in cases if case.verdict == verdict)


def _remark(cases: list[CaseResult]) -> str:
    case = _worst_case(cases)
    return "" if case.verdict == "pass" else f"{text(case.id)}: {text(case.message, 100)}"


def _surprises(results: Results) -> Iterator[str]:
    cases = [case for case in results.cases if not case.as_expected]
    if not cases:
        return
    cases.sort(key=lambda case: (rank(case.verdict), case.id, case.target))
    yield "\n## Not as expected\n"
    yield from table(
        ["case", "target", "verdict", "expected", "what happened"],
        (
            [text(c.id), text(c.target), c.verdict, " or ".join(c.expected), _what_happened(c)]
            for c in cases[:_LISTED]
        ),
    )
    yield from _left_out(len(cases))


def _cases(runs: Iterable[list[CaseResult]], targets: Mapping[str, Target]) -> Iterator[str]:
    def row(cases: list[CaseResult]) -> list[str]:
        verdicts = {case.target: changes.verdicts(case) for case in cases}
        moot = [name for name, t in targets.items() if t.modes and cases[0].mode not in t.modes]
        cells = [verdicts.get(t, _NO_SUCH_MODE if t in moot else NOT_RUN) for t in targets]
        return [text(cases[0].id), *cells, _what_happened(_worst_case(cases))]

    yield "\n## Cases\n"
    last = "what happened" if len(targets) == 1 else "what happened at worst"
    yield from table(["case", *map(text, targets), last], map(row, runs))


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
                missing[each.name, why].append(text(op))
        if missing:
            yield from table(
                ["list", "missing", "why"],
                (
                    [text(name), ", ".join(ops), text(why, 300)]
                    for (name, why), ops in missing.items()
                ),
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
