"""matrix.md."""

import re
from collections.abc import Iterable, Iterator

from harness.report.matrix import ASSUMPTIONS, by_op
from harness.report.terminal import circumstances, one_line
from harness.results.records import Results
from harness.verdicts import MEANINGS

# An underscore between letters is no markup, and names are full of them.
_MARKUP = re.compile(r"[\\`*\[\]|~$!#@]|(?<![^\W_])_|_(?![^\W_])|(?<=\w):(?=//)")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def text(raw: str, width: int = 200) -> str:
    """Stays text, on one line, inside a table cell too."""
    return _MARKUP.sub(r"\\\g<0>", one_line(raw, width).translate(_ENTITIES))


def table(header: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    """The cells must be Markdown already."""
    yield f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}\n"
    for row in rows:
        yield f"| {' | '.join(row)} |\n"


def render(results: Results) -> Iterator[str]:
    yield "# Dynamic shapes in PyTorch/XLA\n"
    if not results.complete:
        yield "\n**Incomplete:** the run ended before every case had run.\n"
    yield f"\n{text(ASSUMPTIONS)}\n"
    yield from table(
        ["target", "torch", "time", "flags"],
        (
            [
                text(name),
                text(t.torch),
                text(t.time),
                text(" ".join(map("=".join, t.flags.items()))),
            ]
            for name, t in results.targets.items()
        ),
    )
    yield "\n## Ops\n\nA cell gives the worst verdict among the op's cases.\n"
    yield from table(
        ["op", *map(text, results.targets)],
        (
            [text(op), *(str(cells.get(target, "not run")) for target in results.targets)]
            for op, cells in by_op(results.cases).items()
        ),
    )
    yield "\n## Cases\n"
    yield from table(
        ["case", "target", "verdict", "what happened"],
        (
            [
                text(case.id),
                text(case.target),
                case.verdict if case.as_expected else f"**{case.verdict}** (not as expected)",
                "; ".join(filter(None, [text(case.message, 140), text(circumstances(case))])),
            ]
            for case in sorted(results.cases, key=lambda case: (case.op, case.id, case.target))
        ),
    )
    if results.findings:
        yield "\n## Findings\n\n"
        yield from (f"- {text(finding.message, 600)}\n" for finding in results.findings)
    yield "\n## Verdicts\n"
    yield from table(["verdict", "means"], map(list, MEANINGS.items()))
