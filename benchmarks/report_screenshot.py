"""Retakes the README's picture of the report.

python benchmarks/report_screenshot.py report/results.json [--at '#q=norm&op=torch.norm']
"""

import tempfile
from pathlib import Path

import click
from browser import launch
from playwright.sync_api import sync_playwright

from opcov.core.files import write_atomically
from opcov.report import html
from opcov.results import store


@click.command(help=__doc__)
@click.argument("results", type=click.Path(exists=True, path_type=Path))
@click.option("--at", default="", help="The page's state, as in its address.")
@click.option(
    "--out", type=click.Path(path_type=Path), default=Path(__file__).parents[1] / "docs/report.png"
)
def main(results: Path, at: str, out: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder, "index.html")
        write_atomically({file: html.render(store.read(results))})
        browser = launch(playwright, "chromium")
        page = browser.new_page(viewport={"width": 1280, "height": 820}, device_scale_factor=1.5)
        page.goto(file.as_uri() + at)
        page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
        page.screenshot(path=out)
    print(f"wrote {out}")


if __name__ == "__main__":
    main()
