"""Markdown text and tables."""

import re
from collections.abc import Iterable, Iterator

from opcov.report.terminal import one_line

# An underscore between letters is no markup, and names are full of them.
_MARKUP = re.compile(r"[\\`*\[\]|~$!#@]|(?<![^\W_])_|_(?![^\W_])|(?<=\w):(?=//)|(?<=www)\.")
# GitHub finds mentions, issue numbers and emoji in the rendered text, where a backslash is gone.
_REFERENCE = re.compile(r"@(?=\w)|(?:#|\bGH-)(?=\d)|(?<![\w:]):(?=[\w\\+-]+:)")
_ZERO_WIDTH_SPACE = "&#8203;"
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def text(raw: str, width: int = 200) -> str:
    """Escapes text so that it stays text, on one line, inside a table cell too."""
    escaped = _MARKUP.sub(r"\\\g<0>", one_line(raw, width).translate(_ENTITIES))
    return _REFERENCE.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", escaped)


def listed(names: Iterable[str]) -> str:
    return ", ".join(map(text, names))


def table(header: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    """Writes a table of cells that are Markdown already."""
    yield f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}\n"
    for row in rows:
        yield f"| {' | '.join(row)} |\n"
