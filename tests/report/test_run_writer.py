"""The end of a run, when its files cannot all be written. The results are made up."""

import json
import re
from pathlib import Path

import pytest

from opcov.core.errors import Exit
from opcov.report.run_writer import RunWriter
from opcov.results import store
from opcov.results.records import Target
from tests.results import made_up


@pytest.fixture
def finish(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def record_in(baseline):
        writer = RunWriter(tmp_path / "report", update_expected=True, shard=None, devices=["cpu"])
        writer.targets["cpu-0.1"] = Target(device="cpu", torch_xla="0.1")
        writer.add(json.dumps(made_up.case("new", "error", "cpu-0.1")), baseline)
        writer.finish(all_ran=True)
        return writer.errors

    return record_in


def rescued(error):
    folder = re.search(r"this run's are in (.*)\.$", str(error))[1]
    return [case.id for case in store.read(Path(folder, "results.json")).cases]


def test_a_linked_baseline_stays_a_link_and_keeps_its_mode(finish, spec_file, tmp_path):
    shared = spec_file('{"old": "pass"}', "shared/all.json")
    shared.chmod(0o640)
    link = tmp_path / "cpu-0.1.json"
    link.symlink_to("shared/all.json")
    assert finish(link) == []
    assert (link.is_symlink(), shared.stat().st_mode & 0o777) == (True, 0o640)
    assert json.loads(shared.read_text()) == {"new": "error", "old": "pass"}


def test_both_failures_and_the_rescue_folder_are_named(finish, spec_file, tmp_path):
    spec_file("in the way", "expected")
    (tmp_path / "report").mkdir()
    (tmp_path / "report/index.html").symlink_to("/dev/full")
    baseline, results = finish(tmp_path / "expected/cpu-0.1.json")
    assert re.match(r"cannot write to \S+/cpu-0\.1\.json", str(baseline))
    assert re.match(r"cannot write to \S+/report: No space left", str(results))
    assert rescued(results) == ["new"]


def test_a_baseline_damaged_during_the_run_keeps_the_earlier_results(finish, spec_file, tmp_path):
    file = made_up.write(tmp_path / "report", {"old": "pass"})
    earlier = file.read_text()
    baseline, results = finish(spec_file("<<<<<<< ours", "expected/cpu-0.1.json"))
    assert (baseline.exit_code, file.read_text()) == (Exit.BAD_INPUT, earlier)
    assert rescued(results) == ["new"]
