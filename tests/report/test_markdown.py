"""matrix.md, read back through a Markdown parser."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from opcov.core.facts import Finding
from opcov.core.verdicts import VERDICTS
from opcov.report import markdown, markup
from opcov.report.matrix import cell_text
from opcov.report.terminal import one_line
from opcov.results.records import CaseResult, Results, Target

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = "<img src=x> | [a](b) ![c](d) `e` **f** _g_ ~~h~~ &amp; \\| \n# i\n\x1b[31m"


def case(name, verdict="pass", target="cpu", **keys):
    plain = {"op": name, "dtype": "", "mode": "", "params": {}, "static_verdict": None}
    plain |= {"signal": None, "fallback_ops": [], "message": "", "family": "unary"}
    return CaseResult(id=name, spec=name, target=target, verdict=verdict, **plain | keys)


def page(*cases, targets=("cpu",), **keys):
    run = Results(targets=dict.fromkeys(targets, Target()), cases=cases, **keys)
    return "".join(markdown.render(run))


def shown(token):
    """What a reader sees. Fails on anything but text."""
    assert {child.type for child in token.children} <= {"text"}
    return "".join(child.content for child in token.children)


def rows(source):
    found, in_row = [], False
    for token in PARSER.parse(source):
        if token.type in ("tr_open", "tr_close"):
            in_row = token.type == "tr_open"
            found += [[]] if in_row else []
        elif token.type == "inline" and in_row:
            found[-1].append(shown(token))
    return found


@given(st.text(st.sampled_from("\\`*_[]()<>&|~!#;:/ \n\ta1é\x00"), max_size=30))
def test_any_text_stays_text_in_its_own_cell(raw):
    source = "".join(markup.table(["a", "b"], [[markup.text(raw), "next"]]))
    assert [cell.replace("\u200b", "") for cell in rows(source)[1]] == [one_line(raw, 200), "next"]


@pytest.mark.parametrize(
    "parts",
    [("@", "jit"), ("argument #", "2"), ("GH-", "2"), (":", "no_entry:"), ("aten::x::y @ z #",)],
)
def test_github_finds_no_mention_issue_or_emoji_in_the_rendered_text(parts):
    source = "".join(markup.table(["a"], [[markup.text("".join(parts))]]))
    assert rows(source)[1] == ["\u200b".join(parts)]


def test_a_message_cannot_reverse_the_text_after_it():
    assert one_line("a\u202eb\u2067c") == r"a\u202eb\u2067c"


@pytest.mark.parametrize("others", [0, 400], ids=["each case listed", "each op listed"])
def test_markup_stays_text_in_every_field(others):
    hostile = case(MARKUP, "error", MARKUP, message=MARKUP, family=MARKUP, stage=MARKUP)
    hostile.expected = ["pass"]
    target = Target(torch=MARKUP, time=MARKUP, flags={MARKUP: MARKUP}, op_lists={MARKUP: [MARKUP]})
    run = Results(
        targets={MARKUP: target},
        cases=[hostile, *(case(f"c{i}", target=MARKUP) for i in range(others))],
        findings=[Finding(MARKUP)],
        not_run=[f"{MARKUP} too"],
        complete=False,
        missing={MARKUP: MARKUP},
    )
    tokens = PARSER.parse("".join(markdown.render(run)).replace("**Incomplete:**", ""))
    texts = [shown(token) for token in tokens if token.type == "inline"]
    assert not {"html_block", "code_block", "fence"} & {token.type for token in tokens}
    assert sum(token.tag == "h1" for token in tokens) == 2
    assert texts.count(one_line(MARKUP)) >= 10


@given(st.lists(st.sampled_from([*VERDICTS, None]), min_size=1, max_size=6))
def test_a_cell_reads_as_all_passing_only_when_all_pass(verdicts):
    sound = f"pass ({len(verdicts)}/{len(verdicts)} pass)"
    assert (cell_text(verdicts) == sound) == (set(verdicts) == {"pass"})
    assert cell_text(verdicts).startswith("crash") == ("crash" in verdicts)


def test_an_op_has_one_row_with_a_cell_for_each_target():
    found = rows(
        page(
            case("a", op="sum", family="reductions"),
            case("b", op="sum", family="reductions"),
            case("c", "wrong", op="sum", family="models", message="off by one"),
            case("a", op="sum", family="reductions", target="old"),
            targets=["cpu", "old"],
            not_run=["tpu"],
        )
    )
    assert [row for row in found if row[0] == "sum"] == [
        ["sum", "wrong (2/3 pass)", "pass (1/3 pass, 2 not run)", "not run"]
    ]
    assert ["c", "wrong", "not run", "off by one"] in found


def test_a_pass_on_shape_alone_says_so():
    failing = case("c", "wrong", op="rand", compare="shape")
    found = rows(page(case("a", op="rand", compare="shape"), case("b", op="rand"), failing))
    assert (found[0][-1], found[1][-1]) == ("passes on shape only", "1")
    assert ["rand", "wrong (2/3 pass, 1 on shape only)"] in found
    assert ["a", "pass on shape only", "no value was compared"] in found
    assert ["b", "pass", ""] in found


def test_an_unusual_comparison_is_named():
    assert ["a", "pass", "compared in any order"] in rows(page(case("a", compare="unordered")))


def test_a_large_run_stays_readable_and_says_what_it_leaves_out():
    cases = [
        case(f"op{i // 8}[{i}]", "error", target, op=f"op{i // 8}", message="m" * 500)
        for i in range(6000)
        for target in ("new", "old")
    ]
    for each in cases[:1000]:
        each.expected = ["pass"]
    source = page(*cases, targets=["new", "old"])
    assert len(source) < 300_000
    assert "| op749 | error (0/8 pass) | error (0/8 pass) | op749\\[5992\\]: mmm" in source
    assert "have 700 more" in source
    assert "each of the 6,000 cases" in source


def test_a_run_with_nothing_in_it_says_what_is_missing():
    source = page(targets=[], complete=False, missing={"cpu": "shard 3/4 is missing"})
    assert "**Incomplete:**" in source
    assert "**Incomplete:** cpu: shard 3/4 is missing" in source
