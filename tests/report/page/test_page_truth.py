"""Each figure, link and sentence of the page says what the results say."""

import functools
import http.server
import threading

import pytest
from playwright.sync_api import expect

from opcov.core.facts import Finding
from opcov.results.records import Night, SizeResult, Snapshot
from tests.report.page.reading import PHONE, follow, is_on_screen, ops, reads, state, visit
from tests.results.made_up import command, write

pytestmark = pytest.mark.slow

OLD, NEW = "mock-1.0", "mock-2.0"


def test_a_row_speaks_of_the_results_that_were_asked_for(show, case, results):
    cases = [case("loss", "crash", message="died"), case("loss", "error", target=NEW, message="no")]
    cases += [case("a", "crash"), case("a", target=NEW)]
    page = show(results(cases), "#op=loss")
    expect(page.locator("tr.case .why")).to_have_text(f"{OLD}: died")
    for filters, words in [(f"on={NEW}", "no"), ("verdict=error", f"{NEW}: no")]:
        visit(page, f"{filters}&op=loss")
        expect(page.locator("[data-op=loss] .why")).to_have_text([words, words])
        page.locator("tr.case th a").press("Enter")
        expect(page.locator("#case .message")).to_have_text("no")
    visit(page, f"on={NEW}&sort=worst")
    expect(ops(page)).to_have_text(["loss", "a"])
    visit(page, f"on={NEW}&case=loss[float32-forward]")
    expect(page.locator("#case .message")).to_have_text("no")


def test_a_copied_link_gives_what_a_click_gives(show, sample):
    page = show(sample, "#dtype=float32&sort=worst")
    ops(page).first.click()
    for link in ["[data-op=add] td a", "tr.case th a", "#case nav a", "#tabs [data-view=causes]"]:
        if "#tabs" in link:
            page.keyboard.press("Escape")
        copied = page.locator(link).last.get_attribute("href")
        page.locator(link).last.press("Enter")
        assert page.evaluate("location.hash") == copied
        assert (state(page)["dtype"], state(page)["op"]) == (["float32"], ["cumsum", "add"])


@pytest.fixture
def mixed(case, results):
    """Every kind of figure that the first screen has, with a different count for each."""

    def some(count, op, verdict, **fields):
        return [case(f"{op}{at}", verdict, **fields) for at in range(count)]

    old = [
        *some(1, "worse", "wrong", expected=["pass"], regressed_from=["pass"]),
        *some(5, "better", "pass", expected=["error"]),
        *some(2, "different", "blocked", expected=["error"]),
        *some(3, "random", "pass", compare="shape"),
        *some(301, "fixable", "error", message="RuntimeError: no", dispatched=["a"]),
    ]
    new = [each.model_copy(update={"target": NEW, "expected": []}) for each in old]
    new[0].verdict, new[0].regressed_from, new[1].verdict = "pass", [], "skip"
    made = results(old + new, nightly=True)
    for target in made.targets.values():
        target.night, target.op_lists = Night(previous_cases=len(old)), {"core": ["a", "b"]}
    return made


@pytest.mark.parametrize("scripts", [True, False])
def test_each_figure_leads_to_what_it_counts(show, mixed, scripts):
    page = show(mixed, scripts=scripts)
    counts = {
        "See 1 regression": 1, "See 1 case worse than expected": 1, "1 regression": 1,
        "1 worse": 1, "5 better": 5, "2 different": 2, "See all 8": 8,
        "(3 cases on shape only)": 3, "The targets disagree on 2 cases": 2, "error 96%": 301,
    }  # fmt: skip
    for name, count in counts.items():
        follow(page.get_by_role("link", name=name, exact=True).first)
        counted = page.locator("#status" if scripts else ":target h2")
        reads(counted, f"{count} case")
        assert is_on_screen(counted), name
    if not scripts:
        reads(page.locator(":target"), "fixable300")


def test_without_javascript_every_link_leads_somewhere(show, mixed):
    page = show(mixed, scripts=False)
    stranded = """(links) => links
        .filter((link) => link.checkVisibility() && !document.getElementById(link.hash.slice(1)))
        .map((link) => link.hash)"""
    assert page.locator("a[href^='#']").evaluate_all(stranded) == []
    for link, words in [("#night li a", "was pass"), ("#best-fix", "fixable300")]:
        follow(page.locator(link))
        reads(page.locator(":target"), words)
        assert is_on_screen(page.locator(":target"))


@pytest.mark.parametrize("scripts", [True, False])
def test_a_coverage_figure_leads_to_its_own_target(show, mixed, scripts):
    for target in mixed.targets.values():
        target.op_lists["core"] += [f"absent_op_{at}" for at in range(300)]
    page = show(mixed, scripts=scripts, viewport=PHONE)
    for at, name in enumerate([OLD, NEW]):
        follow(page.locator("a.measure").nth(at))
        assert is_on_screen(page.get_by_role("heading", name=f"core on {name}"))


@pytest.mark.parametrize(
    "lack", [{"complete": False, "missing": {NEW: "shard 2/4 is missing"}}, {"shard": "1/4"}]
)
def test_a_part_of_a_run_promises_no_fix_and_names_no_gap(show, mixed, lack):
    page = show(mixed.model_copy(update=lack), f"#view=causes&on={NEW}")
    expect(page.locator("#status")).to_contain_text("what a fix would free is not known")
    for words in ("Fix one thing", "Fix this one thing", "the run ended"):
        expect(page.get_by_text(words)).to_have_count(0)
    expect(page.locator(".notice", has_text="/4")).to_be_visible()
    visit(page, "view=coverage")
    coverage = page.locator(f"article[data-target='{NEW}']")
    expect(coverage).to_contain_text("at least 50%")
    expect(coverage).not_to_contain_text("missing")


def test_a_crash_promises_no_signal(show, sample):
    page = show(sample, "#case=cumsum[float32-forward]")
    expect(page.get_by_role("dialog")).to_contain_text("Damage to memory can end in several ways")


def test_the_values_that_differ_are_marked(show, case, results):
    def size(n, got):
        return SizeResult(sizes={"n": n}, verdict="wrong", got=got, want="f[9] [1, 2, ...]")

    sizes = [size(4, "f[9] [1, 5, ...]"), size(7, "f[9] [1, 2, ...]")]
    page = show(results([case("a", "wrong", sizes=sizes)]), "#case=a[float32-forward]")
    expect(page.locator(".sizes mark")).to_have_text(["5", "2"])
    expect(page.locator(".sizes tr").last).not_to_contain_text("[1, 2, ...]")


def test_a_case_and_a_finding_say_what_they_are_of(show, case, results):
    passing = case("add", spec="add.first", call="x + 1", inputs={"x": "float32[n, 4]"})
    passing.unobserved = ["fallback"]
    cases = [passing, case("add", "error", spec="add.last", dtype="int64"), case("add", target=NEW)]
    findings = [Finding("it leaked", culprit=passing.id, target=NEW)]
    page = show(results(cases, findings=findings), "#dtype=int64&op=add")
    expect(page.locator("tr.case th")).to_have_text(["int64 forward add.last"])
    visit(page, f"case={passing.id}&target={OLD}")
    expect(page.get_by_role("dialog")).to_contain_text("The callx + 1xfloat32[n, 4]")
    expect(page.get_by_role("dialog")).to_contain_text("cannot detectfallback")
    visit(page, "view=findings")
    page.locator("li", has_text=f"{NEW}: it leaked").get_by_role("link").click()
    expect(page.locator("#case [aria-current]")).to_contain_text(NEW)


def test_the_trend_ends_on_a_complete_run(show, sample):
    sample.history = [
        Snapshot(target=OLD, device="mock", time=f"2001-01-0{day}", counts={"pass": day, "skip": 1})
        for day in (1, 3, 9)
    ]
    sample.history[-1].complete = False
    page = show(sample, "#view=trend")
    expect(page.locator(".chart .latest")).to_have_text("75%")


@pytest.fixture
def published(tmp_path):
    """The second of two made-up nights, served as Pages would. Its "tpu" is only a name."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        for day, on_tpu in [(1, "pass"), (2, "wrong")]:
            shards = tmp_path / f"shards{day}"
            for device, verdict in [("cpu", "pass"), ("tpu", on_tpu)]:
                details = {"device": device, "version": f"0.1+git{day}", "time": f"0{day}T02:00"}
                write(shards / device, {"a": "pass", "b": verdict}, **details)
            options = ["--previous", address, "--tpu-runner", "label"]
            command("nightly", shards, "--out", tmp_path / "site", *options)
        yield address
        server.shutdown()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_published_night_with_a_tpu_column(show, published, scripts):
    page = show(published, viewport=PHONE, scripts=scripts)
    assert is_on_screen(page.get_by_role("heading", name="The night failed: 1 regression"))
    assert page.locator("#overview h2").all_text_contents() == ["cpu-0.1+git2", "tpu-0.1+git2"]
    assert page.locator(".charts h3").all_text_contents() == ["cpu", "tpu"]
    follow(page.get_by_role("link", name="See 1 regression"))
    listed = page.locator("#matrix td.cell" if scripts else ":target li").last
    reads(listed, "wrongregressed" if scripts else "wrong on tpu-0.1+git2")
    assert is_on_screen(listed)
    follow(page.locator("#night li a"))
    shown = page.locator("#case" if scripts else ":target")
    reads(shown, "regressed frompass" if scripts else "was pass")
