"""Words that the terminal, the page and matrix.md use alike for a scan."""

from collections import Counter
from collections.abc import Sequence

from opcov.report.terminal import counted
from opcov.results.scan import Gap, Site
from opcov.results.scan_runs import AtLine


def summary(sites: Sequence[Site], gaps: Sequence[Gap]) -> str:
    """Counts the sites by verdict, in a sentence."""
    blind = f" {counted(len(gaps), 'place')} could not be followed or tested." if gaps else ""
    if not sites:
        return f"No call was seen to meet a size that depends on data.{blind}"
    return f"{counted(len(sites), 'call site')} met a dynamic size: {tally(sites)}.{blind}"


def tally(sites: Sequence[Site]) -> str:
    counts = Counter(site.verdict or "not checked" for site in sites)
    return ", ".join(f"{count:,} {verdict}" for verdict, count in counts.items())


def incomplete(reasons: Sequence[str]) -> str:
    """The words with which a headline says why a scan did not finish."""
    return f"Incomplete: {', and '.join(reasons)}"


def location(entry: Site | Gap | AtLine) -> str:
    """The user's line, and then the library's."""
    return " > ".join(filter(None, [entry.file and f"{entry.file}:{entry.line}", entry.via]))
