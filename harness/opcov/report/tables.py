"""The Markdown tables that matrix.md shares with the published list of ops."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

from opcov.core.verdicts import MEANINGS, worst_first
from opcov.report.markup import listed, table, text
from opcov.report.matrix import (
    NO_SUCH_MODE,
    NOT_RUN,
    SHAPE_ONLY,
    CaseVerdicts,
    WorksElsewhere,
    by_family,
    cell_text,
    works_elsewhere,
)


def counts_table(entries: Sequence[CaseVerdicts], columns: Sequence[str]) -> Iterator[str]:
    shown = worst_first(verdict for entry in entries for verdict in entry.verdicts.values())[::-1]
    header = ["target", "ops", "ops that pass every case", "cases", *shown]
    shape_only = Counter(column for entry in entries for column in entry.shape_only)
    header += [f"passes {SHAPE_ONLY}"] if shape_only else []

    def row(column: str) -> list[str]:
        ran = [entry for entry in entries if column in entry.verdicts]
        if not ran:
            return [text(column), NOT_RUN, *[""] * (len(header) - 2)]
        ops = {entry.op for entry in ran}
        own = (entry for entry in entries if column not in entry.without_mode)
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
    own = [case.verdicts.get(column) for case in cases if column not in case.without_mode]
    return cell_text(own, shape_only) if own else NO_SUCH_MODE


def other_backends(entries: Sequence[CaseVerdicts], backends: Mapping[str, str]) -> Iterator[str]:
    """Lists the ops that are broken on one backend and work on another. Like ops share a row."""
    ops: dict[WorksElsewhere, list[str]] = defaultdict(list)
    for op, where in works_elsewhere(entries, backends).items():
        ops[where].append(op)
    if not ops:
        return
    yield "\n## Broken on one backend, working on another\n"
    yield "\nAn op is broken where a case crashes, hangs, is wrong or raises. "
    yield "It works where all of its cases pass.\n"
    yield from table(
        ["broken on", "works on", "count", "ops"],
        (
            [listed(where.broken_on), listed(where.works_on), f"{len(names):,}", listed(names)]
            for where, names in sorted(ops.items(), key=lambda item: -len(item[1]))
        ),
    )


def legend() -> Iterator[str]:
    yield "\n## Verdicts\n\nWorst first.\n"
    yield from table(["verdict", "means"], map(list, MEANINGS.items()))
