"""The answer and the recommendation, for runs that are made up."""

import pytest

from opcov.report.scan_terminal import terminal_lines
from opcov.results.scan import Scan
from opcov.results.scan_runs import LookAhead, ProgramRun, RunProblem
from opcov.scan.runs.wording import headline, recommendation


def run(*kinds, **fields):
    problems = [RunProblem(kind=kind, file="t.py", line=3, message="why") for kind in kinds]
    fields = {"compiles": [1, 1, 0], "settles": "recompiles" not in kinds, "compared": 9} | fields
    return ProgramRun(verdict=kinds[0] if kinds else "pass", problems=problems, **fields)


@pytest.mark.parametrize(
    ("plain", "flagged", "chosen"),
    [
        (run(), run(), "default"),
        (run("fallback", "recompiles"), run(), "dynamic"),
        (run("fallback", "recompiles"), run(compared=0), "default"),
        (run("fallback", "recompiles"), run("recompiles"), "default"),
        (run("fallback", "recompiles"), run("error"), "default"),
        (run("fallback", "recompiles"), run(compiles=[1, 1, 1], settles=None), "default"),
        (run("error"), run("recompiles"), "dynamic"),
        (run("error"), run("wrong"), None),
    ],
)
def test_the_flags_are_advised_only_where_a_run_bore_them_out(plain, flagged, chosen):
    advice = recommendation({"default": plain, "dynamic": flagged})
    assert (advice.run, "XLA_EXPERIMENTAL" in advice.message) == (chosen, chosen == "dynamic")


@pytest.mark.parametrize("kinds", [(), ("wrong",), ("fallback",)])
def test_too_few_steps_are_owned_up_to_in_the_first_sentence(kinds):
    said = headline(run(*kinds, compiles=[1], settles=None))
    assert said.endswith("1 step, too few to tell whether it settles.")
    assert ". " not in said


def test_the_answer_claims_no_more_than_was_seen():
    assert "values" not in headline(run(compared=0))
    assert "as far as they could be compared" in headline(run(not_compared=["Some."]))
    ahead = LookAhead(batches=99, exhausted=True, shapes=7, graphs=7, shortest=1, longest=9)
    said = headline(run(ending="stopped", look_ahead=ahead))
    assert said.endswith("in these steps, but its loader goes on to batches of 7 shapes.")


def test_a_librarys_lines_fold_under_the_users_and_stay_text():
    many = run(*["fallback"] * 50)
    many.problems[0].message = "two\nlines \x1b[2J"
    lines = list(terminal_lines(Scan(script="", headline="H", runs={"default": many}), []))
    assert lines[1] == "H"
    assert sum(line.startswith("fallback") for line in lines) == 1
    assert "and 47 more under this line" in "\n".join(lines)
    assert "two lines \\x1b[2J" in "\n".join(lines)
