"""The three files that a run leaves."""

from pathlib import Path

from opcov.report import html, markdown
from opcov.results import store
from opcov.results.records import Results


def write_outputs(results: Results, folder: Path) -> list[Path]:
    files = {
        folder / "results.json": store.serialise(results),
        folder / "matrix.md": markdown.render(results),
        folder / "index.html": html.render(results),
    }
    store.write_atomically(files)
    return list(files)
