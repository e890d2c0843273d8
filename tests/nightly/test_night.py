"""`opcov nightly` on made-up shards. The "tpu" here is a name in a made-up file."""

import http.server
import json
import os
import re
import subprocess
import sys
import threading
from configparser import ConfigParser
from importlib.metadata import requires
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from opcov.nightly import night as module
from opcov.report.outputs import MARK
from opcov.results import store
from tests.results.made_up import command, write

ROOT = Path(__file__).parents[2]
GOOD = {"a": "pass", "b": "pass"}
BAD = {"a": "wrong", "b": "pass"}


@pytest.fixture
def night(tmp_path):
    """Each call is the next night. A device's cases are its shards; None is a lost one."""
    sites = []

    def run(*options, day=None, version="0.1", **devices):
        number = len(sites) + 1
        shards, site = tmp_path / f"shards{number}", tmp_path / f"site{number}"
        for device, verdicts in devices.items():
            for index, (id_, verdict) in enumerate(verdicts.items(), 1):
                if verdict:
                    write(
                        shards / f"{device}{index}",
                        {id_: verdict},
                        device=device,
                        version=version,
                        shard=f"{index}/{len(verdicts)}",
                        time=f"{day or number:02}T02:00",
                        target={"run": f"made-up-{number}"},
                    )
        previous = ["--previous", sites[-1]] if sites else []
        done = command("nightly", shards, "--out", site, *previous, *options)
        sites.append(site)
        assert (site / "index.html").exists()
        reference = store.read(site / "reference.json")
        return SimpleNamespace(
            status=done.exit_code,
            said=done.stdout,
            summary=(site / "summary.md").read_text(),
            results=store.read(site / "results.json"),
            reference={(case.target[:3], case.id): case.verdict for case in reference.cases},
        )

    return run


def test_the_first_night_without_a_tpu(night, tmp_path):
    first = night("--summary", tmp_path / "job.md", cpu=GOOD)
    assert (first.status, first.results.not_run) == (0, ["tpu"])
    assert "No TPU runner is configured" in first.summary
    assert "no earlier complete night" in first.summary
    assert (tmp_path / "job.md").read_text() + MARK == first.summary


def test_the_summary_lists_findings(tmp_path):
    write(tmp_path / "shards", GOOD, findings=[{"message": "a: crash on <tpu>, but pass"}])
    assert command("nightly", tmp_path / "shards", "--out", tmp_path / "site").exit_code == 0
    summary = (tmp_path / "site" / "summary.md").read_text()
    assert "## Findings (1)" in summary
    assert "crash on" in summary
    assert "<tpu>" not in summary


def test_the_log_claims_no_comparison_that_was_not_made(night):
    first, second = night(cpu=GOOD), night(cpu=GOOD)
    assert "no earlier complete night" in first.said
    assert ["no regressions" in each.said for each in (first, second)] == [False, True]


def test_the_log_names_a_case_that_is_worse_than_expected(night):
    said = night(cpu={"a": {"verdict": "wrong", "expected": ["pass"]}}).said
    assert ": a: wrong, not pass\n" in said


@pytest.mark.parametrize("form", ["{}/reference.json", "file://{}"])
def test_a_mistaken_previous_does_not_pass_for_a_first_night(night, tmp_path, form):
    night(cpu=GOOD)
    previous = f"--previous={form.format(tmp_path / 'site1')}"
    done = command("nightly", tmp_path / "shards1", "--out", tmp_path / "site", previous)
    assert (done.exit_code, (tmp_path / "site").exists()) == (2, False)


def test_a_regression_fails_until_it_is_mended(night):
    nights = [night(cpu=verdicts) for verdicts in (GOOD, BAD, BAD, GOOD)]
    assert [each.status for each in nights] == [0, 1, 1, 0]
    assert "| a | pass | wrong |" in nights[2].summary
    assert [each.counts["pass"] for each in nights[3].results.history] == [2, 1, 1, 2]


def test_a_regression_outlives_an_upgrade_until_it_is_accepted(night):
    night(cpu=GOOD)
    statuses = [
        night(*options, cpu=BAD, version="0.2").status for options in ([], [], ["--accept"], [])
    ]
    assert statuses == [1, 1, 0, 0]


def test_a_fix_made_in_a_red_night_is_held(night):
    night(cpu={"a": "pass", "b": "error"})
    assert night(cpu=BAD).reference == {("cpu", "a"): "pass", ("cpu", "b"): "pass"}


def test_an_incomplete_night_fails_and_is_not_the_standard(night):
    night(cpu={"a": "error", "b": "pass"})
    holed = night("--accept", cpu={"a": "pass", "b": None})
    assert holed.status == 1
    assert "shard 2/2 is missing" in holed.summary
    assert holed.reference == {("cpu", "a"): "error", ("cpu", "b"): "pass"}
    assert [each.complete for each in holed.results.history] == [True, False]
    assert night(cpu={"a": "error", "b": "skip"}).status == 1


def test_a_night_with_no_shard_keeps_the_reference_and_the_trend(night):
    first, empty = night(cpu=GOOD), night()
    assert empty.status == 1
    assert "cpu: no shard arrived" in empty.summary
    assert (empty.reference, empty.results.history) == (first.reference, first.results.history)


def test_a_silent_tpu_runner_fails_but_does_not_hold_the_cpu_back(night):
    night("--tpu-runner=label", cpu=BAD, tpu=GOOD)
    second = night("--tpu-runner=label", cpu=GOOD)
    assert (second.status, second.results.missing) == (1, {"tpu": "no shard arrived"})
    assert "No TPU runner" not in second.summary
    assert list(second.reference.values()) == ["pass"] * 4


def test_a_damaged_shard_is_named_and_the_rest_is_published(night, tmp_path):
    write(tmp_path / "shards1/cut", {"b": "pass"}).write_text('{"format": 1, "tar')
    first = night(cpu={"a": "pass", "b": None})
    assert first.status == 1
    assert "cut/results.json: cut off" in first.summary


@pytest.mark.parametrize(
    ("verdict", "expected", "status"),
    [("crash", "pass", 1), ("pass", "crash", 0), ("invalid", "pass", 1), ("skip", "pass", 0)],
)
def test_a_case_with_no_earlier_night_is_held_to_its_baseline(night, verdict, expected, status):
    assert night(cpu=GOOD | {"c": {"verdict": verdict, "expected": [expected]}}).status == status


def expecting(verdict, **fields):
    return {"verdict": verdict, "expected": [verdict], **fields}


def first_screen(site):
    """The words of index.html above its tabs."""
    top = (site / "index.html").read_text().partition("<main>")[2].partition("<nav")[0]
    return " ".join(re.sub(r"<[^>]*>", " ", top).split())


SOUND = {name: expecting("pass") for name in "abc"}
FAILURES = {
    "1 regression": {"cpu": SOUND | {"a": expecting("error")}},
    "2 regressions": {"tpu": {"a": "wrong", "b": "crash", "c": "pass"}},
    "1 worse than expected": {"cpu": SOUND | {"new": {"verdict": "crash", "expected": ["pass"]}}},
    "mostly untested": {"cpu": SOUND | {name: expecting("blocked") for name in "wxyz"}},
    "most cases are gone": {"cpu": {"a": expecting("pass")}},
    "incomplete": {"cpu": SOUND | {"c": None}},
}


@pytest.mark.parametrize("reason", FAILURES)
def test_every_report_says_why_the_night_failed(night, tmp_path, reason):
    usual = {"cpu": SOUND, "tpu": dict.fromkeys("abc", "pass")}
    night(**usual)
    assert "The night passed" in first_screen(tmp_path / "site1")
    assert "all as expected" in first_screen(tmp_path / "site1")
    failed = night(version="0.2", **usual | FAILURES[reason])
    assert failed.status == 1
    assert f"nightly failed: {reason};" in failed.said
    assert failed.summary.startswith(f"# Nightly failed: {reason}\n")
    command("report", tmp_path / "site2", "--out", tmp_path / "again")
    for site in (tmp_path / "site2", tmp_path / "again"):
        assert first_screen(site).startswith(f"The night failed: {reason} ")
        assert "all as expected" not in first_screen(site)
        assert f"**The night failed: {reason}.**" in (site / "matrix.md").read_text()


def test_a_night_with_no_shard_is_reported_as_failed(night, tmp_path):
    night()
    command("report", tmp_path / "site1", "--out", tmp_path / "again")
    assert first_screen(tmp_path / "again").startswith("The night failed: incomplete")


def test_accepted_regressions_are_still_shown(night, tmp_path):
    night(cpu=GOOD)
    assert night("--accept", cpu=BAD).status == 0
    assert first_screen(tmp_path / "site2").startswith("The night passed: 1 regression accepted")
    assert "| a | cpu-0.1 | pass | wrong |" in (tmp_path / "site2/matrix.md").read_text()


def test_a_later_run_does_not_inherit_a_night(night, tmp_path):
    night(cpu=GOOD)
    night(cpu=BAD)
    later = write(tmp_path / "later", GOOD, time="09T02:00")
    command("report", tmp_path / "site2", later, "--out", tmp_path / "again")
    assert "night" not in first_screen(tmp_path / "again")


@pytest.mark.parametrize("options", [[], ["--accept"]])
@pytest.mark.parametrize("verdict", ["blocked", "skip"])
def test_a_mostly_untested_device_fails_and_is_not_the_standard(night, verdict, options):
    untested = {"a": expecting(verdict), "b": expecting(verdict), "c": "pass"}
    first = night(*options, cpu=GOOD, tpu=untested)
    assert (first.status, list(first.reference)) == (1, [("cpu", "a"), ("cpu", "b")])
    assert "tpu-0.1 left 2 of 3 cases untested" in first.summary
    second = night(*options, cpu=untested)
    assert (second.status, second.reference) == (1, first.reference)


def test_a_target_with_no_cases_fails_and_is_not_the_standard(night, tmp_path):
    first = night(cpu=GOOD)
    write(tmp_path / "shards2", {}, time="02T02:00")
    empty = night("--accept")
    assert (empty.status, empty.reference) == (1, first.reference)
    assert "cpu-0.1 has no cases" in empty.said


def test_losing_most_cases_fails_until_it_is_accepted(night):
    night(cpu=SOUND)
    statuses = [night(*options, cpu={"a": "pass"}).status for options in ([], [], ["--accept"], [])]
    assert statuses == [1, 1, 0, 0]


def test_a_damaged_file_that_is_no_numbered_shard_fails_the_night(night, tmp_path):
    write(tmp_path / "shards1/cut", {"c": "pass"}).write_text('{"format": 1, "tar')
    first = night(cpu=GOOD)
    assert (first.status, first.reference) == (1, {})


def test_a_case_that_its_spec_means_to_be_invalid_fails_nothing(night, tmp_path):
    night(cpu=SOUND)
    meant = expecting("invalid", expected_by_spec=True)
    assert night(cpu=SOUND | {"a": meant, "b": meant}).status == 0
    assert "all as expected" in first_screen(tmp_path / "site2")
    assert night(cpu=SOUND | {"c": expecting("invalid")}).status == 1


@pytest.mark.parametrize("name", ["summary.md", "reference.json", "index.html"])
def test_a_file_of_the_users_own_is_not_replaced(tmp_path, name):
    write(tmp_path / "shards", GOOD)
    own = tmp_path / "site" / name
    own.parent.mkdir()
    own.write_text("mine")
    done = command("nightly", tmp_path / "shards", "--out", own.parent)
    assert (done.exit_code, list(own.parent.iterdir()), own.read_text()) == (2, [own], "mine")
    assert name in done.stderr


def test_a_site_is_replaced_by_the_next_night(tmp_path):
    write(tmp_path / "shards", GOOD)
    site = tmp_path / "site"
    for _ in range(2):
        assert (
            command("nightly", tmp_path / "shards", "--out", site, "--previous", site).exit_code
            == 0
        )


def test_a_night_whose_first_shard_is_run_again_is_one_point(tmp_path):
    def shard(index, time, **head):
        details = {"shard": f"{index}/2", "time": time, "target": {"run": "x"}}
        write(tmp_path / f"shards/{index}", {f"case{index}": "pass"}, **details, **head)

    shard(2, "01T02:01")
    site = tmp_path / "site"
    for time, complete in [("01T02:00", False), ("01T09:00", True)]:
        shard(1, time, complete=complete)
        command("nightly", tmp_path / "shards", "--out", site, "--previous", site)
        assert [each.complete for each in store.read(site / "results.json").history] == [complete]


def test_an_old_run_repeated_does_not_turn_the_clock_back(night):
    night(cpu={"a": "pass"}, day=5)
    assert night(cpu={"a": "pass", "old": "pass"}, day=3).reference == {("cpu", "a"): "pass"}


def test_the_trend_is_bounded(night, monkeypatch):
    monkeypatch.setattr(module, "_NIGHTS_IN_TREND", 2)
    history = [night(cpu=GOOD) for _ in range(3)][-1].results.history
    assert [each.time[8:10] for each in history] == ["02", "03"]


@pytest.mark.parametrize(
    ("code", "body", "status"), [(404, b"", 0), (503, b"", 3), (200, b"<html>Sign in", 2)]
)
def test_only_a_missing_reference_starts_afresh(tmp_path, monkeypatch, code, body, status):
    class Pages(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(code)
            self.end_headers()
            self.wfile.write(body)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    write(tmp_path / "shards", GOOD)
    with http.server.HTTPServer(("127.0.0.1", 0), Pages) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        previous = f"--previous=http://127.0.0.1:{server.server_port}/site"
        done = command("nightly", tmp_path / "shards", "--out", tmp_path / "site", previous)
    assert done.exit_code == status
    assert (tmp_path / "site/reference.json").exists() == (status == 0)


def test_the_commands_need_only_what_the_nightly_environment_installs(tmp_path):
    write(tmp_path / "shards", GOOD)
    script = """if True:
        import json, sys
        before = set(sys.modules)
        from opcov.cli.main import main
        for args in ["nightly shards --out a", "report a --out b", "diff a b"]:
            main(args.split(), standalone_mode=False)
        print(json.dumps([name.partition(".")[0] for name in set(sys.modules) - before]))
    """
    env = os.environ | {"GITHUB_STEP_SUMMARY": ""}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=env)
    imported = set(json.loads(printed.splitlines()[-1]))
    tox = ConfigParser(interpolation=None)
    tox.read(ROOT / "tox.ini")
    installed = {Requirement(line).name for line in tox["testenv:nightly"]["deps"].split()}
    others = {Requirement(line).name for line in requires("opcov")}
    others = set(map(canonicalize_name, others)) - set(map(canonicalize_name, installed))
    assert "torch" in others
    assert imported.isdisjoint(name.removeprefix("pytest-").replace("-", "_") for name in others)
