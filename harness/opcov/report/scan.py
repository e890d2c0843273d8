"""A scan's findings, for the terminal and for matrix.md."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from opcov.report.markup import table, text
from opcov.report.terminal import one_line, printable
from opcov.results.scan import Gap, Scan, Site
from opcov.spec.files import display

_LISTED_SITES = 25
_LISTED_PLACES = 6
_INDENT = " " * 12


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def summary(sites: Sequence[Site], gaps: Sequence[Gap]) -> str:
    """Counts the sites by verdict, in a sentence."""
    blind = f" {counted(len(gaps), 'place')} could not be followed or tested." if gaps else ""
    if not sites:
        return f"No call was seen to meet a size that depends on data.{blind}"
    shares = ", ".join(f"{n} {verdict}" for verdict, n in Counter(map(_verdict, sites)).items())
    return f"{counted(len(sites), 'call site')} met a dynamic size: {shares}.{blind}"


def location(entry: Site | Gap) -> str:
    return f"{entry.file}:{entry.line}" + (f" > {entry.via}" if entry.via else "")


def _verdict(site: Site) -> str:
    return site.verdict or "not checked"


def _calls(site: Site) -> str:
    return f"{site.calls:,} call{'' if site.calls == 1 else 's'}"


def _numbered_rewrites(sites: Sequence[Site]) -> dict[str, int]:
    distinct = dict.fromkeys(site.rewrite for site in sites if site.rewrite)
    return {rewrite: number for number, rewrite in enumerate(distinct, 1)}


def terminal_lines(scan: Scan, files: Sequence[Path], specs: Path | None) -> Iterator[str]:
    return map(printable, _terminal_lines(scan, files, specs))


def _terminal_lines(scan: Scan, files: Sequence[Path], specs: Path | None) -> Iterator[str]:
    listed = scan.sites[:_LISTED_SITES]
    rewrites = _numbered_rewrites(listed)
    if listed:
        yield ""
    for site in listed:
        yield f"{_verdict(site):<12}{one_line(location(site), 300)}  {site.op}, {_calls(site)}"
        details = [site.code * (site.verdict != "pass"), f"size from {site.origin}", site.note]
        details += [f"see rewrite {rewrites[site.rewrite]}"] if site.rewrite else []
        yield from (_INDENT + one_line(detail, 300) for detail in details if detail)
    if len(scan.sites) > len(listed):
        yield f"\n{len(scan.sites) - len(listed)} more call sites, none worse, are in the report."
    yield from _section("Rewrites", [f"{number}. {text}" for text, number in rewrites.items()])
    yield from _section("Settings", scan.settings)
    yield from _section("Not followed, or not tested", list(_gap_lines(scan.gaps)))
    yield f"\n{scan.headline}"
    yield f"report: {', '.join(map(display, files))}"
    if specs:
        folder = display(specs)
        yield f"again:  {shlex.join(['opcov', 'run', folder])}"
        if (worst := scan.sites[0]).cases and worst.verdict != "pass":
            yield f"why:    {shlex.join(['opcov', 'explain', worst.cases[0], folder])}"


def _section(title: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield f"\n{title}:"
        yield from (f"  {line}" for line in lines)


def _gap_lines(gaps: Sequence[Gap]) -> Iterator[str]:
    by_reason: dict[str, list[Gap]] = defaultdict(list)
    for gap in gaps:
        by_reason[gap.reason].append(gap)
    for reason, alike in by_reason.items():
        yield reason
        yield from (f"  {one_line(location(g), 300)}  {g.op}" for g in alike[:_LISTED_PLACES])
        if len(alike) > _LISTED_PLACES:
            yield f"  and {len(alike) - _LISTED_PLACES} more"


def markdown_section(scan: Scan) -> Iterator[str]:

    yield f"\n## Scan of {text(scan.script)}\n\n**{text(scan.headline, 600)}**\n"
    rewrites = _numbered_rewrites(scan.sites)
    if scan.sites:
        yield from table(
            ["verdict", "line", "op", "code", "size from", "calls", "notes", "rewrite"],
            (
                [
                    _verdict(site),
                    *(
                        text(cell, 400)
                        for cell in (location(site), site.op, site.code, site.origin)
                    ),
                    str(site.calls),
                    text(site.note, 600),
                    str(rewrites.get(site.rewrite, "")),
                ]
                for site in scan.sites
            ),
        )
    if rewrites:
        yield "\n### Rewrites\n\n"
        yield from (f"{number}. {text(rewrite, 600)}\n" for rewrite, number in rewrites.items())
    if scan.settings:
        yield "\n### Settings\n\n"
        yield from (f"- {text(setting, 600)}\n" for setting in scan.settings)
    if scan.gaps:
        yield "\n### Not followed, or not tested\n"
        yield from table(
            ["line", "op", "calls", "why"],
            ([text(location(g), 400), text(g.op), str(g.calls), text(g.reason)] for g in scan.gaps),
        )
