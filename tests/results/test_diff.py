import itertools

import pytest

from opcov.core.verdicts import VERDICTS
from opcov.report.changes import ROWS, as_markdown
from opcov.results.diff import classify, diff, pair
from opcov.results.records import CaseResult, Results, Target
from tests.results.made_up import case, command, results, write

SWING = ["crash", "wrong"]


def kind(old, new):
    return classify(*(CaseResult(**case("a", each, "t")) for each in (old, new)))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        *(("pass", verdict, "regressed") for verdict in VERDICTS if verdict != "pass"),
        *((verdict, "pass", "fixed") for verdict in VERDICTS if verdict != "pass"),
        ("fallback", "blocked", "regressed"),
        ("recompiles", "fallback", "regressed"),
        ("error", "wrong", "regressed"),
        ("error", "invalid", "regressed"),
        ("crash", "error", "improved"),
        ("blocked", "fallback", "improved"),
        ("crash", "skip", "changed"),
        ("blocked", "crash", "changed"),
        ("skip", "blocked", "changed"),
        ("pass", "crash pass", "regressed"),
        ("pass", "blocked pass", "regressed"),
        ("error pass", "crash pass", "regressed"),
        ("crash pass", "crash", "unsteady"),
        ("crash pass", "pass", "unsteady"),
        ("crash pass", "error", "changed"),
        ("wrong", "crash", "regressed"),
        ("wrong", "crash wrong", "unsteady"),
        ({"verdict": "wrong", "expected": SWING}, "crash", "unsteady"),
        ("crash", {"verdict": "wrong", "expected": SWING}, "unsteady"),
        ({"verdict": "pass", "expected": ["crash", "pass"]}, "crash", "unsteady"),
        ("pass", {"verdict": "crash", "expected": ["crash", "pass"]}, "regressed"),
        ({"verdict": "pass", "expected": ["blocked", "pass"]}, "blocked", "regressed"),
        (
            "pass",
            {"verdict": "invalid", "expected": ["invalid"], "expected_by_spec": True},
            "changed",
        ),
        (
            "pass",
            {"verdict": "invalid", "expected": ["pass"], "expected_by_spec": True},
            "regressed",
        ),
        (
            {"verdict": "pass", "compare": "close"},
            {"verdict": "pass", "compare": "shape"},
            "changed",
        ),
        ("pass", {"verdict": "pass", "compare": "shape"}, None),
    ],
)
def test_kinds_of_change(old, new, expected):
    assert kind(old, new) == expected


def test_a_change_is_not_good_or_bad_both_ways():
    for one, other in itertools.product(VERDICTS, repeat=2):
        kinds = [kind(one, other), kind(other, one)]
        assert (kinds == [None, None]) == (one == other)
        assert kinds.count("regressed") < 2
        assert not set(kinds) <= {"fixed", "improved"}


@pytest.mark.parametrize(
    ("old", "new", "pairs"),
    [
        ("cpu-0.8 toy-0.8", "toy-0.9 cpu-0.9", ["toy-0.8 toy-0.9", "cpu-0.8 cpu-0.9"]),
        ("cpu-0.8 cpu-0.9", "cpu-0.8 cpu-0.9", ["cpu-0.8 cpu-0.8", "cpu-0.9 cpu-0.9"]),
        ("cpu-0.10 cpu-0.9", "cpu-0.11", ["cpu-0.10 cpu-0.11"]),
        ("cpu-0.8", "cpu-0.8 cpu-0.9", ["cpu-0.8 cpu-0.8"]),
        ("toy-a-0.8 toy-b-0.8", "toy-b-0.9", ["toy-b-0.8 toy-b-0.9"]),
        ("cpu-0.8", "toy-0.8", []),
    ],
)
def test_targets_pair_by_device(old, new, pairs):
    def targets(names):
        parts = {name: name.split("-") for name in names.split()}
        return {
            name: Target(device=device, chip="".join(chip), torch_xla=version)
            for name, (device, *chip, version) in parts.items()
        }

    assert list(map(" ".join, pair(targets(old), targets(new)))) == pairs


@pytest.fixture
def compared(tmp_path):
    def run(old, new, *options, **details):
        files = write(tmp_path / "old", old), write(tmp_path / "new", new, **details)
        return command("diff", *files, *options)

    return run


def test_a_release_against_another(compared):
    old = {"worse": "pass", "mended": "crash", "same": "error", "dropped": "pass"}
    worse = {"verdict": "error", "message": "made-up message"}
    new = {"worse": worse, "mended": "pass", "same": "error", "added": "crash"}
    done = compared(old, new, version="0.2", target={"flags": {"K": "V"}})
    assert done.exit_code == 1
    assert [line for line in done.stdout.splitlines() if line] == [
        "cpu-0.1 to cpu-0.2: 1 regressed, 1 fixed, 1 new, 1 gone, 1 unchanged",
        "  note: K: unset -> V",
        "regressed (1):",
        "  worse  pass -> error  made-up message",
        "fixed (1):",
        "  mended  crash -> pass",
        "new (1):",
        "  added  crash",
        "gone (1):",
        "  dropped  pass",
        "1 regression",
    ]
    done = compared(old, new, "--markdown")
    assert done.exit_code == 1
    assert "| worse | pass | error | made-up message |" in done.stdout


def test_cases_that_an_incomplete_run_lacks_are_not_gone(compared):
    old, new = {"a": "pass", "b": "pass"}, {"a": "pass"}
    done = compared(old, new, shard="1/2")
    assert done.exit_code == 0
    assert "1 not reached" in done.stdout
    assert "INCOMPLETE: cpu-0.1: shard 2/2 is missing" in done.stdout
    assert done.stdout.endswith("no regressions in the cases that ran\n")
    assert compared(new, new, "--strict", complete=False).exit_code == 1
    assert [compared(old, new, *more).exit_code for more in ([], ["--strict"])] == [0, 1]
    assert compared(new, old, "--strict").exit_code == 0


def test_comparing_nothing_is_not_green(compared):
    done = compared({"a": "pass"}, {"a": "crash"}, device="toy")
    assert done.exit_code == 2
    assert "no backend and device in common" in done.stderr


def test_text_stays_text(compared):
    hostile = "<img src=x>|[a](b)\x1b[2J\n::error::x"
    old, new = {hostile: "pass"}, {hostile: {"verdict": "error", "message": hostile}}
    terminal = compared(old, new, version=hostile).stdout
    assert "\x1b" not in terminal
    assert "\n::" not in terminal
    page = compared(old, new, "--markdown", version=hostile).stdout
    assert not any(markup in page for markup in ("<img", "[a]", "\x1b", "\n::", ";|"))


def test_long_lists_are_cut_unless_asked_for(compared):
    new = {f"c{i}": "pass" for i in range(ROWS + 3)}
    assert "and 3 more" in compared({}, new).stdout
    assert compared({}, new, "--all").stdout.count("  pass") == ROWS + 3


def test_markdown_fits_a_job_summary():
    ids = [f"{i}" + "<" * 190 for i in range(1500)]
    old, new = (Results(**results(dict.fromkeys(ids, v))) for v in ("pass", "crash"))
    page = "".join(as_markdown(diff(old, new)))
    assert 800_000 < len(page.encode()) < 1_000_000
    assert page.startswith("## 1,500 regressions")
    assert "Cut short" in page[-100:]


@pytest.mark.parametrize(
    ("old_paths", "selection", "tally"),
    [
        (["op_specs"], None, "2 gone, 1 unchanged"),
        (["op_specs"], {"paths": ["op_specs"], "whole": ["a.yaml"]}, "2 gone, 1 unchanged"),
        (None, {"paths": ["op_specs"], "whole": ["a.yaml"]}, "2 gone, 1 unchanged"),
        (None, {"paths": ["a.yaml"], "partial": ["a.yaml"]}, "1 unchanged, 2 not selected"),
        (
            ["op_specs"],
            {"paths": ["a.yaml"], "whole": ["a.yaml"]},
            "1 gone, 1 unchanged, 1 not selected",
        ),
        (
            ["op_specs"],
            {"paths": ["op_specs"], "partial": ["generated"]},
            "1 gone, 1 unchanged, 1 not selected",
        ),
    ],
)
def test_a_case_is_gone_only_if_the_new_run_would_have_run_it(
    tmp_path, old_paths, selection, tally
):
    files = {"kept": "a.yaml", "beside": "a.yaml", "elsewhere": "generated/b.yaml"}
    cases = {id_: {"verdict": "pass", "file": file} for id_, file in files.items()}
    old = write(tmp_path / "old", cases, target={"selection": old_paths and {"paths": old_paths}})
    new = write(tmp_path / "new", {"kept": cases["kept"]}, target={"selection": selection})
    done = command("diff", old, new)
    assert (done.exit_code, done.stdout.splitlines()[0]) == (0, f"cpu-0.1: {tally}")
    assert command("diff", old, new, "--strict").exit_code == 1
