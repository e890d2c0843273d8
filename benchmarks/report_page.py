"""How long index.html takes to write, to open and to filter. Exits 1 past a limit.

    python benchmarks/report_page.py report/results.json [--cases 50000] [--browser firefox]

The cases of a real run are copied under new names, on six backends, until there are enough. No
two copies share a message, a repro or a log, so the page gains nothing from the repetition.
"""

import itertools
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import click
from browser import PROGRAMS, launch
from playwright.sync_api import Browser, sync_playwright

from opcov.core.files import write_atomically
from opcov.report import html
from opcov.results import store
from opcov.results.records import CaseResult, Results

OPEN_LIMIT_MS = 1000
FILTER_LIMIT_MS = 100
ROUNDS = 5
TARGETS = tuple(f"made-up-backend-{letter}-2.16.0" for letter in "abcdef")

_AFTER_PAINT = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
# Each is timed from the event to the end of the frame that shows its result.
ACTIONS = {
    "search, one letter": "type('e')",
    "search, two words": "type('symbolic float32')",
    "verdict": "find('#verdicts button:last-child').click()",
    "family": "choose('family')",
    "dtype": "choose('dtype')",
    "mode": "choose('mode')",
    "broken only by dynamic shapes": "find('[name=dynamic]').click()",
    "targets disagree": "find('[name=disagree]').click()",
    "worst first": "choose('sort')",
    "causes": "find('#tabs [data-view=causes]').click()",
}
_TIMED = """async () => {{
  const find = (selector) => document.querySelector(selector);
  const fire = (node, values, event) => Object.assign(node, values).dispatchEvent(new Event(event));
  const type = (value) => fire(find('#q'), {{value}}, 'input');
  const choose = (name) => fire(find(`[name=${{name}}]`), {{selectedIndex: 1}}, 'change');
  const start = performance.now();
  {action};
  await {after_paint};
  return performance.now() - start;
}}"""


def copies(cases: list[CaseResult]) -> Iterator[CaseResult]:
    for copy in itertools.count():
        for position, case in enumerate(cases):
            for target in TARGETS:
                mark = f" ({copy}, {position}, {TARGETS.index(target)})"
                texts = {name: getattr(case, name) for name in ("message", "repro", "log")}
                changes = {name: text and text + mark for name, text in texts.items()}
                changes |= {"id": f"c{copy}_{case.id}", "op": f"{case.op}_{copy}", "target": target}
                if target != TARGETS[0] and position % 7 == 0:
                    changes["verdict"] = "pass"
                yield case.model_copy(update=changes)


def enlarged(results: Results, count: int) -> Results:
    name, target = next(iter(results.targets.items()))
    cases = [case for case in results.cases if case.target == name]
    targets = {each: target.model_copy(update={"backend": each}) for each in TARGETS}
    return Results(targets=targets, cases=list(itertools.islice(copies(cases), count)))


def one_round(browser: Browser, file: Path) -> dict[str, float]:
    """In a new page, so that the first search pays for all that it prepares."""
    with browser.new_page(viewport={"width": 1360, "height": 860}) as page:
        page.goto(file.as_uri())
        times = {"open": page.evaluate(f"{_AFTER_PAINT}.then(() => performance.now())")}
        assert page.locator("#matrix tbody.op").count() > 0
        for name, action in ACTIONS.items():
            times[name] = page.evaluate(_TIMED.format(action=action, after_paint=_AFTER_PAINT))
            page.evaluate(f"location.hash = ''; {_AFTER_PAINT}")
    return times


@click.command(help=__doc__)
@click.argument("source", metavar="RESULTS", type=click.Path(exists=True, path_type=Path))
@click.option("--cases", type=click.IntRange(min=1), default=50_000, show_default=True)
@click.option("--browser", "name", type=click.Choice(list(PROGRAMS)), default="chromium")
def main(source: Path, cases: int, name: str) -> None:
    results = enlarged(store.read(source), cases)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "index.html")
        start = time.process_time()
        write_atomically({file: html.render(results)})
        seconds, megabytes = time.process_time() - start, file.stat().st_size / 1e6
        print(f"{cases:,} cases: {megabytes:.1f} MB, written in {seconds:.2f} s of CPU")
        with sync_playwright() as playwright, launch(playwright, name) as browser:
            print(f"{name} {browser.version}, {ROUNDS} rounds")
            rounds = [one_round(browser, file) for _ in range(ROUNDS)]
    print(f"{'ms':<32}{'median':>8}{'worst':>8}{'limit':>8}")
    missed = False
    for action in rounds[0]:
        times = [each[action] for each in rounds]
        limit = OPEN_LIMIT_MS if action == "open" else FILTER_LIMIT_MS
        missed |= statistics.median(times) >= limit
        print(f"{action:<32}{statistics.median(times):>8.0f}{max(times):>8.0f}{limit:>8}")
    sys.exit(int(missed))


if __name__ == "__main__":
    main()
