"""Made-up results on made-up devices, and real browsers to show them in."""

from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.browser import PROGRAMS, launch
from opcov.core.files import write_atomically
from opcov.report import html
from opcov.results.records import CaseResult, Results, SizeResult, Target

PATIENCE_MS = 30_000
DESKTOP = {"width": 1280, "height": 720}
OLD, NEW = "mock-1.0", "mock-2.0"
SYMBOLIC = "RuntimeError: Check failed: ok: Cannot call sizes() on a symbolic tensor"


def make_case(op="add", verdict="pass", **fields):
    usual = {"spec": op, "target": OLD, "dtype": "float32", "mode": "forward", "params": {}}
    usual |= {"static_verdict": None, "fallback_ops": [], "signal": None, "message": ""}
    usual |= fields
    usual.setdefault("id", f"{op}[{usual['dtype']}-{usual['mode']}]")
    return CaseResult(op=op, verdict=verdict, **usual)


def make_results(cases, **fields):
    targets = {each.target: Target(device="mock", torch_xla="1.0") for each in cases}
    return Results(**{"targets": targets} | fields, cases=cases)


@pytest.fixture
def case():
    return make_case


@pytest.fixture
def results():
    return make_results


@pytest.fixture
def sample():
    wrong = SizeResult(
        sizes={"n": 4}, verdict="wrong", message="shapes differ", got="[10, 2]", want="[4, 2]"
    )
    sizes = [
        SizeResult(sizes={"n": 0}, verdict=None, message="eager PyTorch raised"),
        SizeResult(sizes={"n": 1}, verdict="crash", message="killed by SIGSEGV", stage="op"),
        wrong,
        SizeResult(sizes={"n": 10}, verdict="pass"),
    ]
    old = [
        make_case("add", family="pointwise", expected=["pass"]),
        make_case("add", "error", dtype="int64", message=SYMBOLIC, static_verdict="pass"),
        make_case(
            "addmm",
            "fallback",
            params={"beta": 0.5},
            fallback_ops=["aten::mm"],
            static_verdict="fallback",
            family="matmul",
        ),
        make_case(
            "cumsum",
            "crash",
            message="killed by SIGSEGV",
            signal="SIGSEGV",
            stage="read-back",
            static_verdict="pass",
            fallback_ops=["aten::flip"],
            sizes=sizes,
            log="Fatal Python error",
            repro="import torch\n\nassert 1 < 0\n",
            link="https://example.invalid/issues/1",
            expected=["pass"],
        ),
        make_case(
            "sort",
            "error",
            mode="backward",
            message=SYMBOLIC,
            static_verdict="error",
            static_message=SYMBOLIC,
        ),
    ]
    new = [each.model_copy(update={"target": NEW}) for each in old]
    new[2] = new[2].model_copy(update={"verdict": "pass", "fallback_ops": []})
    new[3] = new[3].model_copy(update={"expected": ["crash"]})
    return make_results(old + new, not_run=["absent"])


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session", params=PROGRAMS)
def browser(request, playwright):
    """Gives a page, with or without scripts. Tests share it, since it costs more than most do."""
    started = []

    @cache
    def page(scripts):
        if request.param == "firefox":  # where only preferences can do what options do in Chromium
            preferences = {"javascript.enabled": scripts, "dom.events.testing.asyncClipboard": True}
            started.append(launch(playwright, "firefox", preferences))
            return started[-1].new_page()
        if not started:
            started.append(launch(playwright, "chromium"))
        clipboard = ["clipboard-read", "clipboard-write"]
        return started[0].new_page(java_script_enabled=scripts, permissions=clipboard)

    yield page
    for each in started:
        each.close()


@pytest.fixture
def show(browser, tmp_path):
    """Opens results, or an address. Fails the test on a script error or on any other request."""
    file = tmp_path / "index.html"
    problems, pages, allowed = [], [], []
    listeners = {
        "pageerror": lambda error: problems.append(error),
        "dialog": lambda dialog: (problems.append(dialog.message), dialog.dismiss()),
        "console": lambda message: message.type == "error" and problems.append(message.text),
        "request": lambda sent: sent.url.partition("#")[0] in allowed or problems.append(sent.url),
    }

    def open_page(shown, at="", viewport=DESKTOP, scripts=True, **options):
        """`options` are for a page of its own."""
        if not isinstance(shown, str):
            write_atomically({file: html.render(shown)})
        allowed.append(shown if isinstance(shown, str) else file.as_uri())
        page = browser(scripts)
        if options:
            page = page.context.browser.new_page(java_script_enabled=scripts, **options)
        if page in dict(pages):
            page.goto("about:blank")  # or only the fragment might change
        else:
            pages.append((page, bool(options)))
            for event, listener in listeners.items():
                page.on(event, listener)
        page.set_default_timeout(PATIENCE_MS)
        page.set_viewport_size(viewport)
        page.goto(allowed[-1] + at)
        return page

    open_page.problems = problems
    yield open_page
    for page, is_its_own in pages:
        for event, listener in listeners.items():
            page.remove_listener(event, listener)
        if is_its_own:
            page.close()
    assert problems == []
