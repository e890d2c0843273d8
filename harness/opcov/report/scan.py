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
    shares = ", ".join(f"{n} {verdict}" for verdict, n in Counter(map(_verdict, sites)).items())
    return f"{counted(len(sites), 'call site')} met a dynamic size: {shares}.{blind}"


def location(entry: Site | Gap) -> str:
    return f"{entry.file}:{entry.line}" + (f" > {entry.via}" if entry.via else "")


def _verdict(site: Site) -> str:
    return site.verdict or "not checked"
