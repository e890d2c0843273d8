"""What the page is told, and what it says without its script."""

import base64
import json
import re
import shlex
import zlib

import pytest

from benchmarks.browser import locate
from opcov.report import html
from opcov.report.page import cases, overview
from opcov.report.page.trend import trend
from opcov.results.diff import direction
from opcov.results.records import Results, Snapshot, Target


def rendered(results):
    return "".join(html.render(results))


def words(results):
    """The text of the page, without its script and data."""
    visible = re.sub(r"(?s)<(script|style).*?</\1>|<[^>]*>", " ", rendered(results))
    return " ".join(visible.split())


def details(case, device="cpu"):
    (chunk,) = cases.packed_details([case], {case.target: Target(device=device)})
    return json.loads(zlib.decompress(base64.b64decode(chunk)))[0]


def snapshot(day, passing, target="mock-1.0", **fields):
    counts = {"pass": passing, "error": 100 - passing}
    return Snapshot(target=target, device="mock", time=f"2001-01-{day}", counts=counts, **fields)


def test_the_first_screen_gives_shares_coverage_and_changes(sample):
    sample.targets["mock-1.0"] = Target(
        torch="0.1", hardware="abacus", time="2001-02-03T06:05:00+02:00", op_lists={"L": ["a", "b"]}
    )
    sample.cases[0].dispatched = ["a"]
    text = words(sample)
    assert "mock-1.0 torch 0.1 · abacus 2001-02-03 04:05 UTC · 5 cases" in text
    assert "pass 20% fallback 20% error 40% crash 20% L 50% 1 worse" in text
    assert "not measured all as expected absent not run" in text
    assert "worse cumsum[float32-forward] crash on mock-1.0 , expected pass" in text
    assert "Fix one thing and up to 2 ops work on mock-2.0 Cannot call sizes()" in text
    assert "1 missing, and why b the run has no case" in text


def test_ops_and_verdicts_are_plain_text(sample):
    assert "addmm fallback 0/1 pass pass 1/1 pass not run" in words(sample)


def test_results_with_no_expectations_do_not_claim_to_meet_them(case, results):
    text = words(results([case(verdict="crash")], targets={}))
    assert "crash 100% not measured none recorded" in text


def test_a_run_that_tested_little_is_not_all_as_expected(case, results):
    sound, skipped = case(expected=["pass"]), [case(op, "skip", expected=["pass"]) for op in "ab"]
    assert "all as expected" in words(results([sound]))
    assert "all as expected" not in words(results([sound, *skipped]))
    assert "all as expected" not in words(results([sound], complete=False))


def test_a_night_with_no_results_says_what_is_missing():
    text = words(Results(targets={}, cases=[], complete=False, missing={"mock": "no shard came"}))
    assert "Incomplete" in text
    assert "mock: no shard came" in text


@pytest.mark.parametrize(
    ("expected", "seen", "way"),
    [
        (["pass"], ["fallback"], "worse"),
        (["pass"], ["blocked"], "worse"),
        (["error"], ["crash"], "worse"),
        (["error"], ["crash", "pass"], "worse"),
        (["crash", "error"], ["wrong"], "different"),
        (["error"], ["fallback"], "better"),
        (["error"], ["error", "pass"], "different"),
        (["blocked"], ["pass"], "better"),
        (["crash"], ["blocked"], "different"),
        (["blocked"], ["error"], "different"),
        ([], ["invalid"], "worse"),
    ],
)
def test_direction_of_a_change(case, expected, seen, way):
    changed = case(verdict=seen[0], flaky=seen if seen[1:] else [], expected=expected)
    assert direction(changed) == way


@pytest.mark.parametrize(
    ("verdict", "static", "blamed"),
    [
        ("error", "pass", True),
        ("crash", "fallback", True),
        ("recompiles", "pass", True),
        ("fallback", "pass", True),
        ("fallback", "fallback", False),
        ("crash", "error", False),
        ("error", None, False),
        ("blocked", "pass", False),
    ],
)
def test_broken_only_by_dynamic_shapes(case, verdict, static, blamed):
    judged = case(verdict=verdict, static_verdict=static)
    assert cases.broken_only_by_dynamic_shapes(judged) == blamed


def test_a_rare_verdict_is_not_rounded_away():
    shares = [0, 0.0001, 0.5, 0.9999, 1]
    assert list(map(overview.percent, shares)) == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize(
    "link", ["javascript:alert(1)", " JavaScript:1//https://a", "data:text/html,x", "//a", "a/b"]
)
def test_only_web_addresses_become_links(case, link):
    assert details(case(link=link))["link"] is None
    assert details(case(link="http://example.invalid"))["link"] == "http://example.invalid"


def test_a_command_keeps_the_id_as_one_argument(case):
    odd = "-a'b $(c);[d]"
    arguments = details(case(id=odd), "mock")["commandArguments"]
    assert shlex.split(arguments) == ["--device", "mock", "--", odd]


def test_text_that_is_not_unicode_can_be_written(case, results):
    odd = "a\ud800\x00"
    broken = case(odd, "error", target=odd, message=odd, expected=["pass"], params={odd: 1e999})
    page = rendered(results([broken])).encode()
    assert b"a\\ud800\\x00" in page


def test_one_date_is_no_trend(results):
    history = [snapshot("01T01:00Z", 10), snapshot("01T09:00Z", 20), snapshot("no date", 30)]
    assert trend(history) == []
    assert "<svg" not in rendered(results([], history=history))


def test_points_lie_by_time_and_share():
    history = [snapshot("01", 60), snapshot("02", 65, complete=False), snapshot("05", 80)]
    (series,) = trend(history)
    assert (series.low, series.high) == (60, 80)
    assert [(point.x, point.y) for point in series.points] == [(0, 100), (25, 75), (100, 0)]
    assert [point.x for point in series.line] == [0, 100]


def test_a_device_keeps_its_line_across_an_upgrade():
    (series,) = trend([snapshot("01", 100), snapshot("02", 100, "mock-2.0")])
    assert (series.name, series.low, series.high, len(series.points)) == ("mock", 90, 100, 2)


def test_releases_run_side_by_side_have_a_line_each():
    days = ["01", "02"]
    history = [snapshot(day, 0, name) for day in days for name in ("mock-1.0", f"mock-2.0+{day}")]
    assert {s.name: len(s.points) for s in trend(history)} == {"mock-1.0": 2, "mock-dev": 2}


def test_a_missing_browser_is_named(monkeypatch):
    monkeypatch.setenv("CHROMIUM", "no-such-browser")
    with pytest.raises(RuntimeError, match="no-such-browser was not found"):
        locate("chromium")
