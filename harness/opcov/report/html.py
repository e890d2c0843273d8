"""index.html: one file that needs no network."""

import base64
import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined

from opcov.core.verdicts import MEANINGS
from opcov.report import scan_outline
from opcov.report.matrix import (
    COVERAGE_UNKNOWN,
    assumptions,
    by_op,
    entries_of,
    title,
    works_elsewhere,
)
from opcov.report.night import headline, shortfalls
from opcov.report.page import cases, overview, scan_cases, trend, unscripted
from opcov.report.scan import tally
from opcov.report.terminal import counted, one_line, printable
from opcov.results import store
from opcov.results.diff import DIRECTIONS, lacks
from opcov.results.night import night_outcome
from opcov.results.records import Results

_STYLES = ("base", "verdicts", "overview", "matrix", "views", "case", "scan", "unscripted")
# They share one scope, and each uses only those before it, except from inside a handler.
_SCRIPTS = (
    "dom", "data", "position", "state", "lacking", "names", "filter", "paging", "matrix", "causes",
    "scan", "case", "controls", "keys", "main",
)  # fmt: skip
_NAMED = 4  # cases in each list of the first screen


def render(results: Results) -> Iterator[str]:
    columns = overview.columns(results)
    ordered = cases.in_matrix_order(results.cases)
    names = {column.name for column in columns}
    absent = [device for device in results.not_run if device not in names]
    night = night_outcome(results)
    regressions = night.regressions + night.accepted
    changes = overview.worst_changes_first([c for column in columns for c in column.changes])
    named = [*regressions[:_NAMED], *(change.case for change in changes[:_NAMED])]
    disputed = cases.disputed(ordered)
    backends = {column.name: column.environment.backend for column in columns}
    works = (
        works_elsewhere(entries_of(results), backends) if len(set(backends.values())) > 1 else {}
    )
    script = _joined("js", _SCRIPTS)
    page = _environment().get_template("html/index.html.j2")
    return page.generate(
        results=results,
        assumptions=assumptions(results),
        heading=title(results),
        outline=scan_outline,
        scan_alone=scan_cases.is_scan_alone(results),
        scan_cases=scan_cases.by_case(results),
        night=night,
        regressions=regressions,
        named=_NAMED,
        named_cases={(case.id, case.target): case for case in named}.values(),
        disputed=disputed,
        listings=unscripted.listings(columns, night, disputed),
        columns=columns,
        lead=overview.lead(columns),
        absent=absent,
        rows=by_op(ordered),
        case_ids={case.id for case in ordered},
        changes=changes,
        trend=trend.trend(results.history),
        index=cases.index(ordered, columns, absent, disputed, works),
        chunks=cases.packed_details(ordered, {c.name: c.environment for c in columns}),
        style=_joined("css", _STYLES),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def compile_templates() -> None:
    """Compiles the templates ahead, for a caller that has time now and none when it renders."""
    for name in _environment().list_templates(extensions=["j2"]):
        _environment().get_template(name)


def _joined(kind: str, names: tuple[str, ...]) -> str:
    folder = files("opcov.report") / "templates" / kind
    return "\n".join((folder / f"{name}.{kind}").read_text(encoding="utf-8") for name in names)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("opcov.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.globals.update(
        coverage_unknown=COVERAGE_UNKNOWN,
        directions=DIRECTIONS,
        meanings=MEANINGS,
        link=_link,
    )
    environment.filters.update(
        best_first=overview.best_first,
        by_reason=overview.by_reason,
        headline=headline,
        lacks=lacks,
        shortfalls=shortfalls,
        percent=overview.percent,
        tenths=lambda measure: f"{measure.percent:g}%",
        gist=lambda message: message[cases.preamble(message) :],
        one_line=one_line,
        tally=tally,
        number="{:,}".format,
        counted=counted,
        when=_when,
    )
    return environment


def _link(**state: str) -> str:
    """An address in the page, spelt in one way only. js/state.js lists the names."""
    return "#" + urlencode({name: printable(state[name]) for name in sorted(state) if state[name]})


def _when(time: str, form: str = "%Y-%m-%d %H:%M UTC") -> str:
    moment = store.moment(time)
    return moment.strftime(form) if moment else time
