"""What users stored with the release b8e4045 opens whole.

That release wrote stored/ on XLA:CPU 2.9, by `opcov run specs.yaml --update-expected` and
`opcov scan --out scan train.py`. Since then the checkout's path has been taken out of a crash log,
and each index.html has been cut off after its title.
"""

import json
import shutil
from pathlib import Path

import pytest

from opcov.results import store
from opcov.results.expectations import Expectations
from opcov.spec.cases import expand
from opcov.spec.files import find
from opcov.spec.loader import load
from tests.results.made_up import command

STORED = Path(__file__).parent / "stored"
RUNS = {"report": "specs.yaml", "scan": "scan/scan_specs"}


def cut_to(new, old):
    """`new` without the fields that `old` did not have yet."""
    if isinstance(old, dict):
        return {key: cut_to(new[key], value) for key, value in old.items()}
    if isinstance(old, list):
        return [cut_to(*pair) for pair in zip(new, old, strict=True)]
    return new


@pytest.mark.parametrize("run", RUNS)
def test_results_lose_no_field_in_a_report_written_over_them(tmp_path, run):
    folder = shutil.copytree(STORED / run, tmp_path / run)
    assert command("report", folder, "--out", folder).exit_code == 0
    old, new = (json.loads((f / "results.json").read_text()) for f in (STORED / run, folder))
    assert cut_to(new, old) == old
    done = command("diff", STORED / run, folder, "--strict")
    assert (done.exit_code, f"{len(old['cases'])} unchanged" in done.stdout) == (0, True)


@pytest.mark.parametrize(("run", "specs"), RUNS.items())
def test_specs_give_the_same_cases_and_baselines_the_same_verdicts(run, specs):
    results = store.read(STORED / run / "results.json")
    (target,) = results.targets.values()
    expectations = Expectations(target)
    cases = [case for origin in load(find([STORED / specs])) for case in expand(origin)]
    assert {case.id: expectations.of(case).allowed for case in cases} == {
        case.id: case.seen for case in results.cases
    }
