"""index.html: one file that needs no network."""

from collections.abc import Iterator

from jinja2 import Environment, PackageLoader, StrictUndefined

from harness.report.matrix import ASSUMPTIONS, by_op
from harness.report.terminal import circumstances
from harness.results.records import Results
from harness.verdicts import MEANINGS


def render(results: Results) -> Iterator[str]:
    templates = Environment(
        loader=PackageLoader("harness.report"), autoescape=True, undefined=StrictUndefined
    )
    return templates.get_template("index.html.j2").generate(
        results=results,
        rows=by_op(results.cases),
        assumptions=ASSUMPTIONS,
        meanings=MEANINGS,
        circumstances=circumstances,
    )
