"""The page of a scan, and its matrix.md, for made-up findings."""

import pytest
from playwright.sync_api import expect

from opcov.report import markdown, scan_outline
from opcov.results.scan import Gap, Scan, Site
from opcov.results.scan_runs import LineCost, ProgramRun, Recommendation, RunProblem
from tests.report.page.reading import PHONE, follow, is_on_screen

CASE = "cumsum_0a1b2c[float32]"
in_browser = pytest.mark.slow


def problem(kind, line, message, via=""):
    code = f"call_{line}(\n    batch,\n)"
    return RunProblem(kind=kind, file="train.py", line=line, via=via, code=code, message=message)


def site(line, verdict, via="", **fields):
    usual = {"op": "Tensor.exp", "origin": "nonzero", "calls": 1, "own_code": f"own_{line}()"}
    return Site(file="train.py", line=line, via=via, verdict=verdict, **usual | fields)


@pytest.fixture
def scanned(case, results):
    """A program that compiles at each step, dies with the flags, and reaches 120 library calls."""
    default = ProgramRun(
        verdict="fallback",
        compiles=[2, 2, 4, 1],
        problems=[
            problem("recompiles", 18, "input_ids, dimension 1: 59, 54, 62"),
            *(problem("fallback", 180, f"on the host {n}", f"lib/ops.py:{n}") for n in (1, 2, 3)),
        ],
        reads=[LineCost(file="train.py", line=25, op="item", counts=[1, 1, 1, 1])],
    )
    died = [problem("crash", 20, "killed by SIGSEGV")]
    sites = [
        site(20, "crash", "lib/boxes.py:97", code="x.cumsum(0)", cases=[CASE], rewrite="mask it"),
        *(site(20, "error", f"lib/part{n % 3}.py:{n}", note="RuntimeError") for n in range(119)),
        site(20, "error", op="Tensor.own"),
        site(20, "pass", op="Tensor.sound"),
        site(21, "pass"),
    ]
    scan = Scan(
        script="train.py",
        headline="The program compiles again.",
        runs={
            "default": default,
            "dynamic": ProgramRun(verdict="crash", compiles=[2], problems=died, ending="failed"),
        },
        recommendation=Recommendation(run="default", message="Leave the flags off."),
        sites=sites,
        gaps=[Gap(file="train.py", line=9, op="len", reason="a plain number")],
        specs="my report/scan_specs",
    )
    file = "my report/scan_specs/calls.yaml"
    return results([case("cumsum", "crash", id=CASE, expected=["crash"], file=file)], scan=scan)


@pytest.fixture
def clean(results):
    runs = dict.fromkeys(["default", "dynamic"], ProgramRun(verdict="pass", compiles=[2, 1, 0, 0]))
    return results([], scan=Scan(script="train.py", headline="The program settles.", runs=runs))


@pytest.fixture
def raised(results):
    run = ProgramRun(
        verdict="invalid", problems=[problem("invalid", 5, "KeyError")], ending="failed"
    )
    runs = {"default": run, "dynamic": run}
    scan = Scan(script="train.py", headline="Incomplete: it raised.", complete=False, runs=runs)
    return results([], scan=scan, complete=False)


def visible(page):
    return page.locator("body").inner_text()


@in_browser
def test_the_first_screen_has_the_answer_the_problems_and_the_chart(show, scanned):
    page = show(scanned)
    for text in ("The program compiles again.", "input_ids, dimension 1", "Leave the flags off."):
        expect(page.get_by_text(text)).to_be_in_viewport()
    expect(page.locator("#problems .head")).to_have_text(
        ["fallback train.py:180", "recompiles train.py:18"]
    )
    expect(page.locator("#compiles table")).to_be_in_viewport(ratio=1)
    expect(page.locator("#compiles td")).to_have_text(["2", "2", "2", "failed", "4", "", "1", ""])
    bars = [bar.bounding_box()["width"] for bar in page.locator("#compiles .graphs").all()]
    assert bars[3] == pytest.approx(4 * bars[4], rel=0.05)
    assert not any(text in visible(page) for text in ("as expected", "mask it", "on the host 2"))


@in_browser
def test_library_lines_fold_under_the_users_own(show, scanned):
    page = show(scanned)
    assert page.evaluate("document.documentElement.scrollHeight") < 1400
    line = page.locator("#calls .lines > li").first
    expect(line).to_contain_text("own_20()")
    expect(line.locator(".calls > li:visible")).to_contain_text(["Tensor.own"])
    expect(line.locator(".calls > li:visible")).to_have_count(1)
    line.get_by_text("lib/boxes.py", exact=True).click()
    expect(line.get_by_text("x.cumsum(0)")).to_be_visible()


@in_browser
def test_search_finds_a_file_or_a_line(show, scanned):
    page = show(scanned)
    found = page.locator("#scan [data-at]:visible")
    page.keyboard.press("/")
    page.keyboard.type("train.py:18")
    expect(found).to_have_text(["input_ids, dimension 1: 59, 54, 62"])  # and not line 180
    for query, count in [("180", 3), ("boxes.py", 1), ("PART1.py:4", 1), ("own_21", 1), ("jk/", 0)]:
        page.get_by_role("searchbox").fill("")
        page.keyboard.type(query)
        expect(found).to_have_count(count)
        expect(page.locator("#scan-status")).to_contain_text(f"{count} of ")
    page.get_by_role("searchbox").fill("")
    expect(page.get_by_text("on the host 2")).to_be_hidden()  # folded again
    expect(page.locator("#compiles")).to_be_visible()


@in_browser
def test_a_link_to_a_search_finds_the_cases_of_that_line_too(show, scanned):
    page = show(scanned, "#q=boxes.py:97&view=matrix")
    expect(page.locator("#matrix button.name")).to_have_text(["cumsum"])
    page.locator("#q").fill("boxes.py:9")
    expect(page.locator("#matrix button.name")).to_have_count(0)


@in_browser
@pytest.mark.parametrize("release", ["this", "the first"])
def test_a_case_names_its_call_site_and_its_commands_name_its_specs(show, scanned, release):
    if release == "the first":
        scanned.scan.specs, scanned.scan.runs = "", {}
    page = show(scanned, "#q=boxes.py")
    page.get_by_role("link", name=CASE).click()
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text("train.py:20 > lib/boxes.py:97x.cumsum(0)")
    expect(sheet).not_to_contain_text("expected")
    sheet.locator(".copy").last.click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"opcov explain --device mock '{CASE}' 'my report/scan_specs'"


@in_browser
def test_a_clean_scan_shows_no_matrix_and_a_raise_gets_one_notice(show, clean, raised):
    page = show(clean)
    assert not any(word in visible(page).lower() for word in ("matrix", "case", "target"))
    expect(page.locator("#compiles td")).to_have_text(["2", "2", "1", "1", "0", "0", "0", "0"])
    page = show(raised, scripts=False)
    assert [visible(page).count(text) for text in ("Incomplete", "KeyError", "train.py:5")] == [
        1
    ] * 3
    assert "JavaScript" not in visible(page)


@in_browser
def test_a_phone_without_javascript(show, scanned):
    scanned.scan.runs["default"].problems[0].message = "unbroken" * 40
    page = show(scanned, scripts=False, viewport=PHONE)
    assert is_on_screen(page.locator("#answer"))
    assert page.get_by_role("searchbox").is_hidden()
    follow(page.locator("summary", has_text="lib/boxes.py").last)
    assert page.get_by_text("x.cumsum(0)").is_visible()
    follow(page.locator("#specs > summary"))
    assert "crash" in page.get_by_role("row", name="cumsum").text_content()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@in_browser
def test_runs_that_were_merged_with_a_scan_keep_their_overview(show, scanned, case):
    scanned.cases.append(case("add"))
    page = show(scanned)
    expect(page.locator("#answer")).to_be_visible()
    expect(page.locator("#overview")).to_be_visible()


@in_browser
def test_many_problems_of_one_kind_do_not_hide_the_next_kind(show, scanned):
    scanned.scan.runs["default"].problems += [problem("fallback", n, "") for n in range(200, 240)]
    heads = show(scanned).locator("#problems .head:visible .verdict")
    expect(heads).to_have_text(["fallback"] * 3 + ["recompiles"])


def test_a_long_run_merges_the_steps_that_are_alike(clean):
    run = ProgramRun(verdict="recompiles", compiles=[1, 1, *[0] * 20, 3, *[0] * 7])
    clean.scan.runs = {"default": run}
    rows = [(row.label, *row.cells) for row in scan_outline.step_rows(clean.scan)]
    assert rows == [("1", 1), ("2", 1), ("3 to 22", 0), ("23", 3), ("24 to 30", 0)]


def test_the_markdown_has_the_same_order_and_folds(scanned):
    text = "".join(markdown.render(scanned))
    order = ["**The program compiles again.**", "| fallback | train.py:180", "| recompiles |"]
    order += ["| 2 | ████ 2 | failed |", "Leave the flags off.", "killed by SIGSEGV", "Tensor.own"]
    order += ["train.py:20 reaches 120 call sites in libraries: 1 crash, 119 error"]
    found = list(map(text.index, order))
    assert found == sorted(found)
    assert "mask it" not in text


def test_the_markdown_of_a_clean_scan_or_a_raise_has_no_matrix(clean, raised):
    assert "| target |" not in "".join(markdown.render(clean))
    text = "".join(markdown.render(raised))
    assert [text.count(each) for each in ("Incomplete", "KeyError", "train.py:5")] == [1] * 3
