"""Words that the terminal, the page and matrix.md use alike for a scan."""

from collections import Counter
from collections.abc import Sequence

from opcov.results.scan import Gap, Site


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def summary(sites: Sequence[Site], gaps: Sequence[Gap]) -> str:
    """Counts the sites by verdict, in a sentence."""
    blind = f" {counted(len(gaps), 'place')} could not be followed or tested." if gaps else ""
    if not sites:
        return f"No call was seen to meet a size that depends on data.{blind}"
    return f"{counted(len(sites), 'call site')} met a dynamic size: {tally(sites)}.{blind}"


def tally(sites: Sequence[Site]) -> str:
    counts = Counter(site.verdict or "not checked" for site in sites)
    return ", ".join(f"{count:,} {verdict}" for verdict, count in counts.items())


def location(entry: Site | Gap) -> str:
    return f"{entry.file}:{entry.line}" + (f" > {entry.via}" if entry.via else "")
