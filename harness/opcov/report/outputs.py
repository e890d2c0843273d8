"""Writes the three files that a run leaves, and never over a file of the user's own."""

import os
import re
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path

from opcov.core.errors import BadInput
from opcov.core.files import check_writable, write_atomically
from opcov.report import html, markdown
from opcov.results import store
from opcov.results.records import Results
from opcov.spec.files import display

NAMES = (store.FILE_NAME, "matrix.md", "index.html")
# Ends each page. HTML and Markdown both hide it.
MARK = "\n<!-- Written by opcov, which replaces this file. -->\n"
_PEEK_BYTES = 4096
# How results begin, and how the pages of releases without the mark begin.
_OPENINGS = re.compile(
    rb'\{\s*"format": ?\d+,\s*"complete": ?(true|false),\s*"shard":'
    rb"|# Dynamic shapes in PyTorch/XLA\n\n(\| target \| ops \||\*\*Incomplete:\*\*|## Scan of )"
    rb"|\s*<!doctype html>.*script-src 'sha256-.*\n<title>Dynamic shapes in "
    rb"|# Nightly (passed|failed: )",
    re.DOTALL,
)


def check_outputs(out: Path, others: Iterable[str] = ()) -> None:
    """Refuses a folder where the outputs, or `others`, would fail or replace a user's file."""
    check_writable(out)
    foreign = [out / name for name in (*NAMES, *others) if not _is_replaceable(out / name)]
    if foreign:
        fix = "move it, or choose another folder with --out (in pytest, --opcov-out)"
        raise BadInput("\n".join(f"{display(f)} was not written by opcov; {fix}" for f in foreign))


def write_outputs(
    results: Results, folder: Path, others: Mapping[str, Iterable[str]] | None = None
) -> list[Path]:
    """Writes the outputs, and then `others`, which are further pages or results by file name."""
    check_outputs(folder, others or ())
    texts = (store.serialise(results), markdown.render(results), html.render(results))
    files = {
        folder / name: text if name.endswith(".json") else chain(text, [MARK])
        for name, text in {**dict(zip(NAMES, texts, strict=True)), **(others or {})}.items()
    }
    write_atomically(files)
    return list(files)


def _is_replaceable(file: Path) -> bool:
    if not os.path.isfile(file):
        return not os.path.isdir(file)
    try:
        with file.open("rb") as stream:
            head = stream.read(_PEEK_BYTES).replace(b"\r\n", b"\n")
            stream.seek(max(0, stream.seek(0, os.SEEK_END) - _PEEK_BYTES))
            marked = stream.read().rstrip().endswith(MARK.strip().encode())
        if marked or not head or _OPENINGS.match(head):
            return True
        store.read(file)  # results that a formatter has rearranged
    except (OSError, BadInput):
        return False
    return True
