"""A diff, for a terminal or as Markdown."""

from collections.abc import Iterator

from opcov.report import markup
from opcov.report.matrix import SHAPE_ONLY
from opcov.report.terminal import counted, one_line
from opcov.results.diff import KINDS, Change, Diff, TargetDiff
from opcov.results.records import CaseResult

# GitHub drops a step's summary that is over 1 MiB. This leaves room for what stands around it.
MARKDOWN_BYTES = 900_000
ROWS = 50  # of each kind but regressions, which are all listed


def verdicts(case: CaseResult | None) -> str:
    if case is None:
        return "-"
    return f"pass {SHAPE_ONLY}" if case.passes_on_shape_only else " or ".join(case.seen)


def headline(diff: Diff) -> str:
    count = len(diff.of_kind("regressed"))
    regressions = counted(count, "regression") if count else "no regressions"
    partly = diff.incomplete or diff.not_selected
    return regressions + (" in the cases that ran" if partly else "")


def for_terminal(diff: Diff, *, everything: bool = False) -> Iterator[str]:
    """The diff in lines for a terminal."""
    for comparison in diff.comparisons:
        yield one_line(f"{_title(comparison)}: {_tally(comparison)}", 600)
        yield from (f"  note: {one_line(note, 600)}" for note in comparison.notes)
        for kind, changes in comparison.changes.items():
            yield f"\n{kind} ({len(changes):,}):"
            listed = _listed(changes, everything)
            ids = [one_line(change.case.id, 600) for change in listed]
            width = min(60, max(map(len, ids)))
            for id_, change in zip(ids, listed, strict=True):
                both = " -> ".join(verdicts(case) for case in (change.old, change.new) if case)
                yield f"  {id_:<{width}}  {both}  {one_line(_why(change), 100)}".rstrip()
            if rest := len(changes) - len(listed):
                yield f"  and {rest:,} more (--all lists them)"
        yield ""
    yield from (one_line(line, 600) for line in _unpaired(diff))
    yield from (f"INCOMPLETE: {one_line(line, 600)}" for line in diff.incomplete)
    yield headline(diff)


def as_markdown(diff: Diff, *, everything: bool = False) -> Iterator[str]:
    """The diff as Markdown that fits a job summary, unless it is to list everything."""
    pieces = _markdown(diff, everything)
    return pieces if everything else bounded(pieces)


def bounded(pieces: Iterator[str]) -> Iterator[str]:
    room = MARKDOWN_BYTES
    for piece in pieces:
        room -= len(piece.encode(errors="backslashreplace"))
        if room < 0:
            yield "\nCut short to fit a job summary; `opcov diff --all` lists everything.\n"
            return
        yield piece


def _markdown(diff: Diff, everything: bool) -> Iterator[str]:
    """The pieces of the Markdown, with what matters most first, since the end may be cut."""
    yield f"## {headline(diff).capitalize()}\n"
    yield from (f"\n**Incomplete:** {markup.text(line, 600)}\n" for line in diff.incomplete)
    yield "\n"
    for comparison in diff.comparisons:
        yield f"- **{markup.text(_title(comparison))}**: {_tally(comparison)}\n"
        yield from (f"  - {markup.text(note)}\n" for note in comparison.notes)
    yield from (f"- {markup.text(line)}\n" for line in _unpaired(diff))
    for kind in KINDS:
        for comparison in diff.comparisons:
            if changes := comparison.changes.get(kind):
                yield f"\n### {kind.capitalize()}: {markup.text(_title(comparison))}\n"
                listed = _listed(changes, everything)
                yield from markup.table(["case", "was", "is", "what happened"], map(_row, listed))
                if rest := len(changes) - len(listed):
                    yield f"\nAnd {rest:,} more.\n"


def _row(change: Change) -> list[str]:
    id_, why = markup.text(change.case.id), markup.text(_why(change), 140)
    return [id_, verdicts(change.old), verdicts(change.new), why]


def _listed(changes: list[Change], everything: bool) -> list[Change]:
    return changes if everything or changes[0].kind == "regressed" else changes[:ROWS]


def _why(change: Change) -> str:
    return change.new.message if change.new else ""


def _title(comparison: TargetDiff) -> str:
    return " to ".join(dict.fromkeys([comparison.old, comparison.new]))


def _tally(comparison: TargetDiff) -> str:
    counts = [f"{len(changes):,} {kind}" for kind, changes in comparison.changes.items()]
    counts.append(f"{comparison.unchanged:,} unchanged")
    counts += [f"{comparison.not_selected:,} not selected"] if comparison.not_selected else []
    return ", ".join(counts)


def _unpaired(diff: Diff) -> list[str]:
    return [
        *(f"{name}: not compared, only in the old results" for name in diff.only_old),
        *(f"{name}: not compared, only in the new results" for name in diff.only_new),
    ]
