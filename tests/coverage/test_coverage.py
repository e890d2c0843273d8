import json

import pytest

from opcov.results.coverage import Coverage, coverage, summary_line
from opcov.results.records import CaseResult, Results, Target


def case(op, verdict="pass", dispatched=(), target="cpu", **keys):
    plain = {"dtype": "", "mode": "", "params": {}, "static_verdict": None, "signal": None}
    return CaseResult(
        id=op, spec=op, op=op, target=target, verdict=verdict, dispatched=list(dispatched),
        **plain | {"fallback_ops": [], "message": ""} | keys,
    )  # fmt: skip


def results(ops, *cases):
    return Results(targets={"cpu": Target(op_lists={"XLA": ops}), "tpu": Target()}, cases=cases)


def test_an_op_is_covered_by_what_was_dispatched_on_that_target():
    run = results(
        ["cos", "mm", "sin"],
        case("torch.nn.Linear", dispatched=["linear", "mm"]),
        case("torch.sin"),
        case("torch.cos", dispatched=["cos"], target="tpu"),
    )
    (found,) = coverage(run, "cpu")
    assert (found.covered, list(found.missing), found.share) == (["mm"], ["cos", "sin"], 1 / 3)
    assert summary_line(run, "cpu") == "cpu: ops given a dynamic argument: XLA 1/3 (33.3%)"
    assert (coverage(run, "tpu"), summary_line(run, "tpu")) == ([], "")


RAISED = {"verdict": "error", "stage": "op", "message": "no"}


@pytest.mark.parametrize(
    ("op", "cases", "why"),
    [
        ("mm", [case("torch.bmm")], "the run has no case of it, and no other case reaches it"),
        ("mm", [case("torch.mm", "skip")], "the cases of mm were not tested (skip)"),
        ("mm", [case("torch.mm", **RAISED)], "the cases of mm stop before it (error: no)"),
        ("mm", [case("torch.mm")], "the cases of mm dispatch no op with a dynamic argument"),
        (
            "mm",
            [case("torch.mm", **RAISED), case("aten.mm", dispatched=["sum", "mul"])],
            "the cases of mm dispatch only mul, sum",
        ),
        (
            "convolution_overrideable",
            [case("aten.convolution", dispatched=["convolution"], **RAISED)],
            "a backend hook with no eager kernel to call; "
            "the cases of convolution stop before it (error: no)",
        ),
        ("_copy_from", [], "a backend hook with no eager kernel to call; no case reaches it"),
    ],
)
def test_a_missing_op_has_the_reason_that_its_cases_show(op, cases, why):
    assert coverage(results([op], *cases), "cpu")[0].missing == {op: why}


def test_a_share_is_never_rounded_up():
    assert str(Coverage("XLA", ["op"] * 1899, dict.fromkeys(range(101)))).endswith("(94.9%)")


def test_a_run_measures_it_and_reports_it(xla, opcov, spec_file, tmp_path):
    file = spec_file("sine: {inputs: {x: {shape: [n]}}, run: x.sin()}")
    assert opcov("run", file, "--coverage", "-n", "0").returncode == 0
    (record,) = json.loads((tmp_path / "report/results.json").read_text())["cases"]
    assert (record["verdict"], record["dispatched"]) == ("pass", ["sin"])
    assert "XLA 1/" in (tmp_path / "report/matrix.md").read_text()
