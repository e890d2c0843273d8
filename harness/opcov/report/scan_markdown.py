"""The part of matrix.md that tells of a scan."""

from collections.abc import Iterable, Iterator, Sequence

from opcov.report import scan_outline as outline
from opcov.report.markup import table, text
from opcov.report.scan import location, summary, tally
from opcov.report.terminal import counted
from opcov.results.scan import Gap, Scan, Site
from opcov.results.scan_runs import WARM_UP, AtLine, LineCost, ProgramRun

_WIDTH = 600
_BAR = 20


def scan_section(scan: Scan) -> Iterator[str]:
    yield f"# Scan of {text(scan.script)}\n\n**{text(scan.headline, 2 * _WIDTH)}**\n"
    default, flagged = scan.runs.get("default"), scan.runs.get("dynamic")
    if default and default.problems:
        yield "\n## Problems\n"
        yield from _problems(default)
    yield from _chart(scan)
    if flagged and outline.flags_were_tried(scan):
        yield f"\n## With the flags (dynamic): {flagged.verdict}\n\n{text(outline.FLAGS)}\n"
        yield from _paragraphs([scan.recommendation.message] if scan.recommendation else [])
        if outline.repeats_default(scan):
            yield "\nThe problems are the same as without them.\n"
        elif flagged.problems:
            yield from _problems(flagged)
    if default:
        if default.look_ahead:
            yield "\n## Padding\n"
            yield from _paragraphs([default.look_ahead.message])
        yield from _costs("Run on the host", default.fallbacks)
        yield from _costs("Read back (a cost, not a problem)", default.reads)
    if limits := [*(outline.caveats(default) if default else []), *scan.notes]:
        yield "\n## What this scan does not show\n"
        yield from _paragraphs(limits)
    yield from _calls(scan)


def _paragraphs(sentences: Iterable[str]) -> Iterator[str]:
    return (f"\n{text(sentence, _WIDTH)}\n" for sentence in sentences)


def _folded(title: str, content: Iterable[str]) -> Iterator[str]:
    """A part that can be opened. GitHub reads its title's Markdown only in a paragraph."""
    yield f"\n<details><summary>\n\n{text(title, _WIDTH)}\n\n</summary>\n"
    yield from content
    yield "\n</details>\n"


def _place(at: AtLine | Gap) -> str:
    return text(location(at), _WIDTH)


def _problems(run: ProgramRun) -> Iterator[str]:
    header = ["verdict", "line", "code", "step", "what happened"]
    groups = [
        [
            [p.kind, _place(p), text(p.code, _WIDTH), str(p.step or ""), text(p.message, _WIDTH)]
            for p in group
        ]
        for group in outline.problem_groups(run)
    ]
    yield from table(header, (group[0] for group in groups))
    if others := [row for group in groups for row in group[1:]]:
        yield from _folded(f"{len(others):,} more under these lines", table(header, others))


def _chart(scan: Scan) -> Iterator[str]:
    if not (rows := outline.step_rows(scan)):
        return
    most = max(_BAR // 2, *(count for run in scan.runs.values() for count in run.compiles))

    def cell(count: int | str | None) -> str:
        if isinstance(count, int):
            return f"{'█' * -(-count * _BAR // most)} {count}".strip()
        return count or ""

    ends = outline.STEP_ENDS[next(iter(scan.runs.values())).step_rule]
    yield f"\n## Compiles in each step\n\nA step ends at {ends}. The first {WARM_UP} may compile.\n"
    yield from table(
        ["step", *(f"{name}: {run.verdict}" for name, run in scan.runs.items())],
        ([row.label, *map(cell, row.cells)] for row in rows),
    )


def _costs(title: str, costs: Sequence[LineCost]) -> Iterator[str]:
    if costs:
        yield f"\n## {title}\n"
        yield from table(
            ["line", "op", "in each step", "after the last"],
            ([_place(c), text(c.op), " ".join(map(str, c.counts)), str(c.after)] for c in costs),
        )


def _calls(scan: Scan) -> Iterator[str]:
    if not scan.sites and (scan.runs or not scan.gaps):
        return
    yield f"\n## Call by call{', with the flags' if scan.runs else ''}\n"
    yield from _paragraphs([summary(scan.sites, [])] if scan.runs else [])
    lines = outline.call_lines(scan)
    if own := [site for site in scan.sites if not site.via]:
        yield from _sites(own)
    for line in lines:
        if sites := line.in_libraries:
            count = f"{counted(len(sites), 'call site')} in libraries: {tally(sites)}"
            yield from _folded(f"{line.file}:{line.line} reaches {count}", _sites(sites))
    if scan.gaps:
        rows = ([_place(g), text(g.op), str(g.calls), text(g.reason, _WIDTH)] for g in scan.gaps)
        title = f"{counted(len(scan.gaps), 'place')} could not be followed or tested"
        yield from _folded(title, table(["line", "op", "calls", "why"], rows))


def _sites(sites: Iterable[Site]) -> Iterator[str]:
    def row(site: Site) -> list[str]:
        cells = (location(site), site.op, site.code, site.origin, str(site.calls), site.note)
        return [site.verdict or "not checked", *(text(cell, _WIDTH) for cell in cells)]

    return table(["verdict", "line", "op", "code", "size from", "calls", "notes"], map(row, sites))
