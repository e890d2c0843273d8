"""Several backends side by side, in the page and in matrix.md."""

import pytest
from playwright.sync_api import expect

from opcov.report import markdown
from opcov.results.records import Results, Target

XLA, INDUCTOR, EXPORT = "cpu-1.0", "inductor-1.0", "export-1.0"


@pytest.fixture
def side_by_side(case):
    def on(target, op, *verdicts, **fields):
        modes = zip(["forward", "backward", "no_dispatcher"], verdicts, strict=False)
        return [case(op, verdict, target=target, mode=mode, **fields) for mode, verdict in modes]

    targets = {
        XLA: Target(device="cpu", torch_xla="1.0"),
        INDUCTOR: Target(backend="inductor", device="inductor", modes=["forward", "backward"]),
        EXPORT: Target(backend="export", device="export", modes=["forward"]),
    }
    cases = [
        *on(XLA, "roll", "pass", "wrong", "error"),
        *on(INDUCTOR, "roll", "pass", "pass"),
        *on(EXPORT, "roll", "pass"),
        *on(XLA, "selu", "error", "error", reaches=["elu", "elu_backward"]),
        *on(INDUCTOR, "selu", "pass", "error"),
        *on(EXPORT, "selu", "skip"),
    ]
    return Results(targets=targets, cases=cases)


def test_markdown_says_where_a_broken_op_works_and_promises_no_more(side_by_side):
    text = "".join(markdown.render(side_by_side))
    section = text.partition("working on another")[2].partition("\n## ")[0]
    assert f"| {XLA} | {INDUCTOR}, {EXPORT} (forward only) | 1 | roll |" in section
    assert "selu" not in section
    assert "| roll | wrong (1/3 pass) | pass (2/2 pass) | pass (1/1 pass) |" in text


@pytest.mark.slow
def test_the_page_says_so_too_and_a_missing_mode_is_no_gap(show, side_by_side):
    page = show(side_by_side, "#op=roll")
    row = page.locator("tr[data-op=roll]").first
    expect(row).to_contain_text(f"Works on {INDUCTOR}, {EXPORT} (forward only).")
    expect(page.locator("#matrix")).not_to_contain_text("not run")
    expect(page.locator("#matrix").get_by_text("no such mode")).to_have_count(3)
    expect(page.locator("tr[data-op=selu]")).not_to_contain_text("Works on")
    page = show(side_by_side, f"#case=selu[float32-backward]&target={INDUCTOR}")
    expect(page.locator("#case")).to_contain_text("opcov explain --backend inductor 'selu[")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "found"),
    [("aten::elu_backward", 1), ("torch.ops.aten.elu_backward.default", 1), ("elu_backw", 0)],
)
def test_search_finds_cases_by_what_they_dispatch(show, side_by_side, words, found):
    page = show(side_by_side)
    page.fill("#q", words)
    expect(page.locator("#matrix tbody.op")).to_have_count(found)
