"""Using the page in a browser."""

import pytest
from playwright.sync_api import expect

from opcov.results.records import Snapshot
from tests.report.page.reading import PHONE, chromium_only, ops, press, state, travel, visit

pytestmark = pytest.mark.slow

CRASH = "#case=cumsum[float32-forward]&target=mock-1.0"


def test_an_op_opens_into_its_cases(show, sample):
    page = show(sample)
    cells = page.locator("#matrix tbody.op").first.locator("td.cell")
    expect(cells).to_have_text(["error1/2 pass", "error1/2 pass", "not run"])
    ops(page).nth(1).click()
    expect(page.locator("tr.case th")).to_have_text(["float32 forward beta=0.5"])
    expect(page.locator("tr.case .cell")).to_have_text(["fallback", "pass", "not run"])
    ops(page).nth(1).click()
    expect(page.locator("tr.case")).to_have_count(0)


def test_a_cell_says_what_limits_its_verdict(show, case, results):
    cases = [
        case("a"),
        case("a", target="mock-2.0"),
        case("a", "crash", dtype="b", only_empty=True),
    ]
    cases += [case("b", "crash", flaky=["crash", "wrong"]), case("b", "error", dtype="b")]
    page = show(results(cases), "#op=b")
    expect(page.locator("#matrix td.cell a")).to_have_text(
        ["crashonly when empty, 1/2 pass", "pass1 not run", "crash", "error", "crashflaky"]
    )


def test_search(show, sample):
    page = show(sample)
    for query, found in {
        "ADD": ["add", "addmm"],
        "symbolic": ["add", "sort"],
        "symbolic int64": ["add"],
        "aten::flip": ["cumsum"],
        "beta=0.5": ["addmm"],
        "(.*": [],
    }.items():
        page.get_by_role("searchbox").fill(query)
        expect(ops(page)).to_have_text(found)
    expect(page.locator("#status")).to_have_text("No case matches.")


SPELLINGS = {
    ("torch.nn.functional.linear", "torch.nn.Linear"): [
        "F.linear", "torch.nn.functional.linear", "nn.functional.linear", "linear", "nn.Linear",
        "nn.Linear(3, 4)", "f.LINEAR()", "F.line",
    ],
    ("torch.nn.functional.softmax", "torch.softmax"): [
        "torch.softmax", "F.softmax", "x.softmax", "Tensor.softmax", ".softmax(", "aten::softmax",
        "aten::_softmax", "torch.ops.aten.softmax.default", "x.softmax(dim=-1, dtype=f(y))",
    ],
    ("torch.add", "torch.Tensor.add_"): [
        "x.add_", "x.add", "aten.add.Tensor", "aten::add_.Scalar", "__iadd__", "`torch.add`",
    ],
    ("torch.Tensor.__rand__", "torch.bitwise_and"): ["x.__and__"],
    ("torch.nn.functional.max_pool2d",): ["aten::max_pool2d_with_indices"],
    ("torch.nn.functional.cross_entropy",): ["nn.CrossEntropyLoss"],
    ("aten.native_batch_norm", "torch.nn.BatchNorm1d"): ["F.batch_norm", "nn.BatchNorm2d"],
    ("torch.cat",): ["torch.concatenate"],
}  # fmt: skip


def test_every_usual_spelling_finds_all_cases_of_an_op(show, case, results):
    names = [*(op for same in SPELLINGS for op in same), "torch.addmm", "torch.log_softmax"]
    cases = [case(op, id=f"{at}{each}") for at, op in enumerate(names) for each in "ab"]
    cases[0].id = "F.linear.first"
    page = show(results(cases))
    for found, spellings in SPELLINGS.items():
        for spelling in spellings:
            page.get_by_role("searchbox").fill(spelling)
            assert sorted(ops(page).all_text_contents()) == sorted(found), spelling
            assert page.locator("td.size").all_text_contents() == ["2"] * len(found), spelling


def test_the_named_op_comes_first_and_finds_its_causes(show, case, results):
    cases = [case("a.bilinear"), case("torch.nn.functional.linear", "error", message="no")]
    page = show(results(cases), "#q=linear")
    expect(ops(page)).to_have_text(["torch.nn.functional.linear", "a.bilinear"])
    visit(page, "view=causes&q=F.linear")
    expect(page.locator("#status")).to_contain_text("1 cause")


def test_a_filtered_cell_gives_the_verdict_of_the_whole_op(show, case, results):
    page = show(results([case(), case(verdict="error", dtype="int64")]), viewport=PHONE)
    for at in ("q=float32", "dtype=float32", "verdict=pass"):
        visit(page, f"{at}&op=add")
        expect(page.locator("tr.case")).to_have_count(1)
        cell = page.locator("td.cell").first
        expect(cell.locator(".verdict")).to_have_text("error")
        expect(cell.get_by_text("1 matching: pass")).to_be_visible()
        page.get_by_role("link", name="Show all 2 cases").click()
        expect(page.locator("tr.case")).to_have_count(2)


def test_a_pass_on_shape_alone_says_so(show, case, results):
    cases = [case("add", compare="close"), case("rand", compare="shape"), case("rand", dtype="b")]
    page = show(results(cases), "#op=rand")
    cells = ["pass", "pass1 on shape only", "pass", "passon shape only"]
    expect(page.locator("td.cell")).to_have_text(cells)
    page.get_by_role("link", name="1 case on shape only").click()
    expect(ops(page)).to_have_text(["rand"])
    for op, words in [("rand", "no value was compared"), ("add", "comparedvalues and shapes")]:
        visit(page, f"case={op}[float32-forward]")
        expect(page.get_by_role("dialog")).to_contain_text(words)


def test_each_filter_narrows_and_survives_a_reload(show, sample):
    page = show(sample)

    def chip(name):
        return page.get_by_role("button", name=name, exact=True)

    for apply, found in [
        (lambda: (chip("crash").click(), chip("fallback").click()), ["addmm", "cumsum"]),
        (lambda: page.get_by_label("family").select_option("matmul"), ["addmm"]),
        (lambda: page.get_by_label("dtype").select_option("int64"), ["add"]),
        (lambda: page.get_by_label("mode").select_option("backward"), ["sort"]),
        (page.get_by_label("broken only by dynamic shapes").check, ["add", "cumsum"]),
        (page.get_by_label("targets disagree").check, ["addmm"]),
        (page.get_by_role("checkbox", name="not as expected").check, ["cumsum"]),
    ]:
        apply()
        expect(ops(page)).to_have_text(found)
        page.reload()
        expect(ops(page)).to_have_text(found)
        chip("Clear filters").click()
        expect(ops(page)).to_have_count(4)
    page.get_by_label("Order").select_option("worst")
    expect(ops(page)).to_have_text(["cumsum", "add", "sort", "addmm"])


def test_a_share_leads_to_its_cases_and_back_undoes_it(show, sample):
    page = show(sample)
    page.locator(".shares").last.get_by_role("link", name="pass").click()
    expect(ops(page)).to_have_text(["add", "addmm"])
    expect(page.locator("td.size").first).to_have_text("1 of 2")
    expect(page.get_by_label("Target", exact=True)).to_have_value("mock-2.0")
    travel(page, -1)
    expect(ops(page)).to_have_count(4)


def test_a_cell_far_down_can_be_linked_and_every_op_reached(show, case, results):
    cases = [case(f"op{i:03}", dtype=d, repro=f"# {i} {d}") for i in range(100) for d in "ab"]
    page = show(results(cases), "#op=op070&target=mock-1.0")
    marked = page.locator("td.marked a")
    expect(marked).to_be_in_viewport()
    expect(marked).to_have_attribute("href", "#op=op070&target=mock-1.0")
    page.locator("tr.case th a").last.click()
    expect(page.locator("#case .copyable pre").first).to_have_text("# 70 b")
    press(page, "Escape", "End")
    expect(ops(page).last).to_have_text("op099")
    page.get_by_role("button", name="40 earlier ops").click()
    page.get_by_role("button", name="10 earlier ops").click()
    expect(ops(page)).to_have_text([f"op{i:03}" for i in range(100)])


def test_a_case_shows_its_evidence(show, sample):
    sheet = show(sample, CRASH).get_by_role("dialog")
    expect(sheet.locator(".sizes tr")).to_have_text(
        [
            "n=0not judgedeager PyTorch raised",
            "n=1crashkilled by SIGSEGV (at op)",
            "n=4wrongshapes differgot[10, 2]expected[4, 2]",
            "n=10pass",
        ]
    )
    for fact in ("fell backaten::flip", "static inputspass", "expectedpass · not as expected"):
        expect(sheet).to_contain_text(fact)
    sheet.get_by_text("SIGSEGV at read-back").click()
    expect(sheet.get_by_text("Fatal Python error")).to_be_visible()
    upstream = sheet.get_by_role("link", name="example.invalid")
    expect(upstream).to_have_attribute("href", "https://example.invalid/issues/1")
    sheet.get_by_role("link", name="mock-2.0").click()
    expect(sheet).not_to_contain_text("not as expected")
    sheet.page.mouse.click(5, 5)
    expect(sheet).to_be_hidden()


@pytest.mark.parametrize("secure", [True, False])
def test_the_copy_button(show, sample, secure):
    page = show(sample, CRASH)
    page.evaluate("window.board = navigator.clipboard; board.writeText('')")
    if not secure:
        page.evaluate("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    button = page.locator(".copy").first
    (button if secure else page.get_by_role("button", name="Copy repro")).click()
    expect(button).to_have_text("Copied")
    assert page.evaluate("board.readText()").strip() == "import torch\n\nassert 1 < 0"


def test_a_stale_address_is_harmless(show, sample):
    page = show(sample, "#view=x&sort=x&op=x&case=gone&target=%ZZ&__proto__=1")
    expect(page.get_by_role("dialog")).to_contain_text("no case of that name")
    press(page, "Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert "case" not in state(page)
    expect(ops(page)).to_have_count(4)


def test_from_search_to_a_copied_repro_by_keyboard(show, sample):
    page = show(sample)
    press(page, "/", "a", "d", "ArrowDown", "j", "k", "Enter")
    assert state(page) == {"q": ["ad"], "op": ["add"]}
    press(page, "ArrowRight", "ArrowRight", "ArrowDown", "Enter")
    expect(page.locator("#case-title")).to_have_text("add[float32-forward]")
    press(page, "j")
    expect(page.locator("#case-title")).to_have_text("add[int64-forward]")
    assert state(page)["target"] == ["mock-2.0"]
    press(page, "c")
    expect(page.locator(".copy").first).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == "opcov repro --device mock 'add[int64-forward]'"
    press(page, "Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator("tr.case .cell a").nth(3)).to_be_focused()
    assert state(page) == {"q": ["ad"], "op": ["add"]}


def test_a_cause_leads_to_its_cases(show, sample):
    page = show(sample)
    page.locator("#best-fix").click()
    widest = page.locator("#causes li").first
    expect(widest).to_contain_text("Fix this one thing and up to 2 ops work.")
    expect(page.locator("#causes")).not_to_contain_text("aten::mm")
    page.get_by_label("Target", exact=True).select_option("mock-1.0")
    expect(page.locator("#causes")).to_contain_text("aten::mm runs on the host")
    widest.get_by_role("link", name="Open an example").click()
    expect(page.locator("#case-title")).to_have_text("add[int64-forward]")
    page.get_by_role("button", name="Close").click()
    widest.get_by_role("link", name="List 2 cases").click()
    expect(ops(page)).to_have_text(["add", "sort"])


def test_the_trend_is_drawn(show, sample):
    sample.history = [
        Snapshot(target="mock-1.0", device="mock", time=day, counts={"pass": passing, "error": 1})
        for day, passing in [("2001-01-01", 1), ("2001-01-02", 3)]
    ]
    page = show(sample)
    page.get_by_role("link", name="Trend").click()
    first, last = (point.bounding_box() for point in page.locator(".chart circle").all())
    assert last["x"] > first["x"] + 100
    assert last["y"] < first["y"] - 50


@chromium_only
def test_a_dark_phone(show, sample):
    sample.cases[1].message *= 9
    page = show(sample, "#op=add", viewport=PHONE, color_scheme="dark")
    root = page.locator("html")
    expect(root).to_have_css("background-color", "rgb(18, 21, 26)")
    page.get_by_role("button", name="Light").click()
    page.reload()
    expect(root).to_have_css("background-color", "rgb(255, 255, 255)")
    overflow = "(node) => node.scrollWidth - node.clientWidth"
    assert page.locator("#matrix").evaluate(overflow) == 0
    for tab in page.locator("#tabs a").all():
        tab.click()
        assert root.evaluate(overflow) <= 0
    visit(page, CRASH)
    assert page.get_by_role("dialog").evaluate(overflow) == 0


def test_without_javascript(show, sample):
    page = show(sample, scripts=False)
    assert "crash 0/1 pass" in page.get_by_role("row", name="cumsum").text_content()
    assert page.get_by_role("heading", name="Verdicts").is_visible()
    assert page.get_by_role("searchbox").is_hidden()


def test_no_results_at_all(show, results):
    page = show(results([]), "#view=causes")
    expect(page.locator("#status")).to_contain_text("0 causes")
    press(page, "j", "/", "a", "Enter")
    page.get_by_role("link", name="Matrix").click()
    expect(page.locator("#status")).to_have_text("No case matches.")
