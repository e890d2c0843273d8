"""What is said of a line, for verdicts that are given."""

import pytest

from opcov.report.scan import summary
from opcov.report.scan_markdown import scan_section
from opcov.report.scan_terminal import terminal_lines
from opcov.results.records import CaseResult
from opcov.results.scan import Scan
from opcov.scan.calls import kept
from opcov.scan.calls.case_plan import CHAIN, CasePlan, Draft, DraftedCall
from opcov.scan.calls.drafts import draft
from opcov.scan.calls.sites import sites_and_gaps
from opcov.spec.cases import expand
from opcov.spec.loader import load

PROGRAM = """
    rows = x.requires_grad_()[mask]
    rows = rows.exp()
    rows.sum().backward()
"""


@pytest.fixture
def found(traced, tmp_path):
    """`verdicts` go by a case's name without its digest, and its mode. The rest pass."""

    def run(verdicts, code=PROGRAM):
        trace, calls = traced(code), []
        for r in trace.records.values():
            chain = r.chain and Draft(**draft([*r.chain, r.step], r.backward), prefix=CHAIN)
            calls.append(DraftedCall(r, Draft(**draft([r.step], r.backward)), chain or Draft()))
        plan = CasePlan(calls, str(tmp_path))
        for extend in (lambda: None, plan.add_chains_and_backward):
            extend()
            files = kept.write(tmp_path, plan.texts()).glob("*.yaml") if calls else []
            for case in (case for spec in load(files) for case in expand(spec)):
                verdict = verdicts.get(f"{case.origin.name[:-7]} {case.mode}", "pass")
                fields = {"id": case.id, "spec": case.origin.name, "mode": case.mode}
                fields |= {"verdict": verdict, "static_verdict": None, "message": "why"}
                if verdict:
                    plan.results[case.origin.name, case.mode] = CaseResult.model_construct(**fields)
        sites, gaps = sites_and_gaps(trace, plan)
        scan = Scan(script="program.py", headline=summary(sites, gaps), sites=sites, gaps=gaps)
        return scan, {site.op.rpartition(".")[2]: site for site in scan.sites}

    return run


def test_a_chain_that_fails_blames_the_first_call_at_which_it_does(found):
    scan, sites = found({"chain_to_exp forward": "wrong", "chain_to_sum forward": "wrong"})
    assert scan.sites[0] is sites["exp"]
    assert (sites["exp"].verdict, sites["sum"].verdict) == ("wrong", "pass")
    assert "in the chain from its producer (pass alone)" in sites["exp"].note
    assert "its chain breaks before it, at program.py:2" in sites["sum"].note


def test_a_fallback_is_not_passed_on_to_the_calls_after_it(found):
    fallbacks = ["exp forward", "chain_to_exp forward", "chain_to_sum forward"]
    _, sites = found(dict.fromkeys(fallbacks, "fallback"))
    assert (sites["exp"].verdict, sites["sum"].verdict) == ("fallback", "pass")


def test_a_chain_is_not_run_past_a_broken_call(found):
    _, sites = found({"exp forward": "crash"})
    assert not any(case.startswith("chain") for case in sites["sum"].cases)


def test_an_error_that_the_programs_own_chain_does_not_have_is_no_finding(found):
    assert found({"sum forward": "error"})[1]["sum"].verdict != "error"


def test_the_backward_pass_counts(found):
    site = found({"exp backward": "error", "chain_to_exp backward": "error"})[1]["exp"]
    assert (site.verdict, site.note) == ("error", "in the backward pass; why")


@pytest.mark.parametrize(
    "verdicts",
    [
        {"exp forward": None},
        {"exp forward": "blocked"},
        {"exp backward": None, "chain_to_exp backward": None},
    ],
)
def test_what_was_not_checked_is_never_a_pass(found, verdicts):
    scan, sites = found(verdicts)
    assert sites["exp"].verdict in (None, "blocked")
    assert [(gap.line, gap.op) for gap in scan.gaps] == [(2, "Tensor.exp")]
    assert "1 place could not be followed or tested" in scan.headline


def test_the_programs_text_stays_text(found):
    scan, _ = found({"exp forward": "error"}, "x[mask].exp()  # <b>|\x1b[2J")
    assert "&lt;b&gt;\\|" in "".join(scan_section(scan))
    assert "\x1b" not in "".join(terminal_lines(scan, []))
