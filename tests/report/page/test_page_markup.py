"""Whatever a results file holds stays text."""

import typing

import pytest
from playwright.sync_api import expect
from pydantic import BaseModel

from opcov.core.facts import Finding
from opcov.results.records import Results
from tests.report.page.reading import chromium_only

pytestmark = pytest.mark.slow

MARKUP = (
    "</script></noscript></title></style></textarea><!--<script>\"'>"
    "<img class=planted src=planted.png onerror=alert(1)>&amp;{{7*7}}${7*7}#&%41+\u2028é"
)


def filled(kind):
    """A value of this type with MARKUP in every text, so that a new field is covered too."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Literal:
        return "error" if "error" in arguments else arguments[0]
    if origin is list:
        return [filled(arguments[0])]
    if origin is dict:
        return {filled(arguments[0]): filled(arguments[1])}
    if origin is not None:  # an optional value
        return filled(arguments[0])
    if kind is Finding:
        return Finding(MARKUP, MARKUP, MARKUP, MARKUP)
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        written = {name: f.annotation for name, f in kind.model_fields.items() if not f.exclude}
        return kind(**{name: filled(annotation) for name, annotation in written.items()})
    return {int: 1, float: 1.0, bool: False}.get(kind, MARKUP)


@pytest.mark.parametrize(("scripts", "scan"), [(True, False), (False, True)])
def test_markup_in_every_field(show, scripts, scan):
    results = filled(Results)
    (case,) = results.cases
    case.expected, case.flaky, case.fallback_ops, case.static_verdict = ["pass"], [], [], "pass"
    results.cases += [
        case.model_copy(update={"id": "2", "op": "2"}),
        case.model_copy(update={"id": "3", "op": "3", "fallback_ops": [MARKUP], "repro": ""}),
    ]
    results.targets[MARKUP].op_lists[MARKUP].append(MARKUP + "2")
    results.nightly = True
    results.not_run = [MARKUP + "2"]
    results.history = [
        results.history[0].model_copy(update={"time": day}) for day in ("2001-01-01", "2001-01-02")
    ]
    results.scan = results.scan if scan else None
    # Without the content policy, which would hide a mistake in the escaping.
    page = show(results, bypass_csp=True, scripts=scripts)
    planted = page.locator(".planted")
    assert page.locator("#overview h2").first.text_content() == MARKUP
    assert planted.count() == 0
    if not scripts:
        return
    page.locator("#changes a").first.click()
    assert page.locator("#case .message").text_content() == MARKUP
    page.reload()
    assert page.locator("#case-title").text_content() == MARKUP
    assert page.locator("#case a:not([href^='#'])").count() == 0
    expect(planted).to_have_count(0)
    page.keyboard.press("Escape")
    page.get_by_role("searchbox").fill("<img")
    page.locator("#matrix button.name", has_text="<img").click()
    expect(page.locator("tr.case")).to_contain_text("<img class=planted")
    for tab in page.locator("#tabs a").all():
        tab.click()
        expect(planted).to_have_count(0)


@chromium_only
def test_the_content_policy_stops_a_script_that_escaping_missed(show, sample):
    page = show(sample)
    with page.expect_console_message():
        page.evaluate("document.body.insertAdjacentHTML('beforeend', '<b onclick=ran=1>x</b>')")
    page.locator("body > b").click()
    assert page.evaluate("window.ran") is None
    assert "Content Security Policy" in show.problems.pop()
