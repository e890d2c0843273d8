"""Markdown text and tables."""

import re
from collections.abc import Iterable, Iterator

from harness.report.terminal import one_line

# An underscore between letters is no markup, and names are full of them.
_MARKUP = re.compile(r"[\\`*\[\]|~$!#@]|(?<![^\W_])_|_(?![^\W_])|(?<=\w):(?=//)|(?<=www)\.")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def text(raw: str, width: int = 200) -> str:
    """Stays text, on one line, inside a table cell too."""
    return _MARKUP.sub(r"\\\g<0>", one_line(raw, width).translate(_ENTITIES))


def table(header: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    """The cells must be Markdown already."""
    yield f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}\n"
    for row in rows:
        yield f"| {' | '.join(row)} |\n"
