"""The reader never loses their place, and can always see why the page shows what it does."""

import pytest
from playwright.sync_api import expect

from tests.report.page.reading import (
    LAPTOP,
    PHONE,
    chromium_only,
    is_on_screen,
    ops,
    press,
    state,
    top,
    travel,
    visit,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def long(case, results):
    """More ops and causes than are drawn at first, and an op with more cases."""
    words = [f"{a}{b}" for a in "abcdefghij" for b in "abcdefghij"]
    cases = [case(f"op_{w}", "error", dtype=d, message=f"no {w}") for w in words for d in "ab"]
    return results(cases + [case("op_ha", "error", dtype=word) for word in words])


def scroll_to(page, selector):
    """As a reader would, so that the rows before it are drawn."""
    while not page.locator(selector).count():
        page.evaluate("scrollBy(0, 1e5); new Promise(requestAnimationFrame)")
    node = page.locator(selector).first
    node.evaluate("(node) => node.scrollIntoView({block: 'center'})")
    return node


def assert_comes_back_to(node, height):
    expect(node).to_be_focused()
    assert top(node) == pytest.approx(height, abs=2)


def test_back_and_reload_return_to_a_case_deep_in_a_list(show, long):
    page = show(long, "#verdict=error")
    scroll_to(page, "[data-op=op_ha] button").click()
    page.get_by_role("button", name="more cases").first.click()
    link = scroll_to(page, "[data-id='op_ha[ic-forward]'] td a")
    height = top(link)
    link.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    travel(page, -1)
    assert_comes_back_to(link, height)
    page.reload()
    assert_comes_back_to(link, height)
    travel(page, 1)
    expect(page.locator("#case-title")).to_have_text("op_ha[ic-forward]")


def test_back_returns_to_a_cause_and_to_the_first_screen(show, long):
    page = show(long, viewport=PHONE)
    page.locator(".shares a").click()
    page.get_by_role("link", name="Causes").click()
    link = scroll_to(page, "#causes li:has-text('no de') .actions a:last-child")
    height = top(link)
    link.click()
    expect(ops(page)).to_have_text(["op_de"])
    travel(page, -1)
    assert_comes_back_to(link, height)
    travel(page, -1)
    travel(page, -1)
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()


def test_closing_leaves_the_focus_on_the_last_case_read(show, long):
    page = show(long, "#case=op_ha[jj-forward]")
    for name in ("op_hb[a-forward]", "op_hb[b-forward]"):
        expect(page.get_by_role("dialog")).to_be_visible()
        press(page, "j")
        expect(page.locator("#case-title")).to_have_text(name)
    press(page, "Escape")
    last = page.locator("[data-id='op_hb[b-forward]'] td a")
    expect(last).to_be_focused()
    assert is_on_screen(last)


@chromium_only
def test_a_double_click_does_what_a_click_does(show, sample):
    page = show(sample)
    ops(page).first.dblclick()
    expect(page.locator("tr.case")).to_have_count(2)
    page.locator("tr.case th a").first.dblclick(position={"x": 5, "y": 5}, delay=60)
    expect(page.get_by_role("dialog")).to_be_visible()
    assert "case" in state(page)
    travel(page, -1)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_no_filter_is_in_force_out_of_sight(show, sample):
    page = show(sample)
    page.locator(".shares").last.get_by_role("link", name="pass").click()
    page.get_by_role("link", name="Causes").click()
    expect(page.locator("#status")).to_contain_text("4 causes")
    visit(page, "regressed=1")
    expect(page.get_by_label("regressions")).to_be_visible()
    page = show(sample, "#verdict=error&dtype=int64&dynamic=1", viewport=PHONE)
    folded = page.locator("#filters")
    expect(folded).to_have_text("Filters: error, broken only by dynamic shapes, int64")
    folded.click()
    expect(page.get_by_label("dtype")).to_be_visible()


def test_a_link_to_what_the_report_lacks_says_so(show, sample):
    page = show(sample, "#dynamic=0")
    expect(page.get_by_label("broken only by dynamic shapes")).not_to_be_checked()
    notice = page.get_by_role("alert")
    expect(notice).to_be_hidden()
    for fragment in (
        "on=gone", "op=gone", "op=add&target=gone", "dtype=gone", "family=gone", "mode=gone",
        "verdict=gone", "cause=gone", "view=causes&cause=gone", "view=gone",
    ):  # fmt: skip
        visit(page, fragment)
        expect(notice).to_contain_text("“gone”")
        assert is_on_screen(notice)
        notice.get_by_role("button").press("Enter")
        expect(notice).to_be_hidden()
    visit(page, "case=add[int64-forward]&target=absent")
    expect(page.get_by_role("dialog")).to_contain_text("no result of this case on “absent”")


def test_a_link_to_a_cause_finds_the_target_that_has_it(show, sample):
    page = show(sample, "#view=causes&on=mock-1.0&q=aten::mm")
    key = page.locator("#causes li").get_attribute("data-cause")
    visit(page, f"view=causes&cause={key}")
    expect(page.locator("#causes .marked")).to_contain_text("aten::mm")
    visit(page, f"view=causes&cause={key}&on=mock-2.0")
    expect(page.get_by_role("alert")).to_contain_text("on mock-2.0 no cause")


@pytest.mark.parametrize("count", [2, 7])
def test_a_cells_target_can_be_told_at_every_width(show, case, results, count):
    names = [f"made-up-backend-{at}-2.16.0" for at in range(count)]
    cases = [case(f"op{at:02}", "error", target=name) for at in range(60) for name in names]
    page = show(results(cases, not_run=["absent"]), "#op=op40")
    cell = page.locator("[data-op=op40] td.cell").nth(count - 1)
    head = page.locator("th.cell").nth(count - 1)
    for viewport in (page.viewport_size, LAPTOP, {"width": 768, "height": 900}, PHONE):
        page.set_viewport_size(viewport)
        page.wait_for_function("(width) => innerWidth === width", arg=viewport["width"])
        page.evaluate("new Promise(requestAnimationFrame)")
        cell.evaluate("(node) => node.scrollIntoView({block: 'center'})")
        label = cell.evaluate("(node) => getComputedStyle(node, '::before').content")
        if label == "none":
            assert is_on_screen(head)
            assert head.bounding_box()["x"] == pytest.approx(cell.bounding_box()["x"], abs=1)
        else:
            assert label in (f'"{names[-1]}"', "attr(data-label)")
        assert page.locator("html").evaluate("(node) => node.scrollWidth <= node.clientWidth")


def test_on_a_phone_results_follow_the_typing_and_code_keeps_its_lines(show, sample):
    sample.cases[3].repro = "with torch._dispatch.python.enable_python_dispatcher(): pass"
    page = show(sample, viewport=PHONE)
    page.get_by_role("searchbox").fill("cumsum")
    assert 0 < top(ops(page)) < PHONE["height"] / 3  # the keyboard takes the lower half
    page.locator("td.cell a").first.click()
    assert page.locator("#case .copyable pre").first.bounding_box()["height"] < 75  # one line
