import itertools

import pytest

from opcov.core.errors import BadInput
from opcov.results import store
from opcov.results.merge import merge, trend
from opcov.results.records import Snapshot
from tests.results.made_up import command, write

CPU = "cpu-0.1"


@pytest.fixture
def file(tmp_path):
    numbers = itertools.count()

    def make(verdicts, run=None, target=None, **details):
        target = {"run": run} | (target or {})
        return write(tmp_path / f"f{next(numbers)}", verdicts, target=target, **details)

    return make


def verdicts(results):
    return {case.id: case.verdict for case in results.cases}


def test_shards_that_cross_midnight_are_one_run(file):
    merged = merge(
        [
            file({"b": "crash"}, shard="2/2", time="02T00:01"),
            file({"a": "pass"}, shard="1/2", time="01T23:59"),
        ]
    )
    results = merged.results
    assert verdicts(results) == {"a": "pass", "b": "crash"}
    assert (results.complete, results.shard, results.history) == (True, None, [])
    assert results.targets[CPU].time == "2000-01-01T23:59:00+00:00"
    assert "OPCOV_RUN" in merged.notes[0]


def test_a_label_joins_shards_however_far_apart(file):
    files = [
        file({"a": "pass"}, run="x", shard="1/2"),
        file({"a": "wrong", "b": "wrong"}, run="y", time="03T02:00"),
        file({"b": "pass"}, run="x", shard="2/2", time="05T02:00"),
    ]
    results = merge(files).results
    assert verdicts(results) == {"a": "pass", "b": "pass"}
    assert results.complete


@pytest.mark.parametrize(
    ("details", "missing"),
    [
        ([{"shard": "1/3"}, {"shard": "3/3"}], "shard 2/3 is missing"),
        ([{"shard": "2/3"}], "shards 1/3, 3/3 are missing"),
        ([{"shard": "1/999999"}], "11/999999 and 999,988 more are missing"),
        ([{"shard": "1/2"}, {"shard": "2/2", "complete": False}], "shard 2/2 ended before"),
        ([{"shard": "1/2"}, {"shard": "2/3"}], "shard 2/2 is missing; shards 1/3, 3/3"),
        ([{"complete": False}], "results.json ended before every case had run"),
    ],
)
def test_what_is_missing_is_named(file, tmp_path, details, missing):
    files = [file({f"c{i}": "pass"}, **each) for i, each in enumerate(details)]
    done = command("report", *files, "--out", tmp_path / "out")
    results = store.read(tmp_path / "out/results.json")
    assert not results.complete
    assert missing in results.missing[CPU]
    assert missing in done.stderr


def test_a_finished_retry_completes_a_shard(file):
    first = file({"a": "pass"}, run="x", shard="1/2", complete=False)
    retry = file({"a": "pass", "c": "pass"}, run="x", shard="1/2", time="01T03:00")
    results = merge([first, retry, file({"b": "pass"}, run="x", shard="2/2")]).results
    assert results.complete
    assert [case.id for case in results.cases] == ["a", "b", "c"]


def test_shards_of_different_selections_are_not_complete(file):
    files = [file({"a": "pass"}, shard="1/2"), file({"a": "pass"}, shard="2/2")]
    assert "overlap" in merge(files).results.missing[CPU]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({}, {}),
        ({"shard": "1/2"}, {"shard": "1/2"}),
        ({"shard": "1/2"}, {"shard": "2/2", "time": "01T02:07"}),
        ({"run": "x"}, {"run": "x", "time": "09T02:00"}),
    ],
)
@pytest.mark.parametrize("verdict", ["wrong", "crash pass"])
def test_shards_that_disagree_are_refused(file, tmp_path, one, other, verdict):
    files = [file({"a": "pass"}, **one), file({"a": verdict}, **other)]
    done = command("report", *files, "--out", tmp_path / "out")
    assert done.exit_code == 2
    assert f"a: pass in {files[0]}, but {verdict.replace(' ', ' or ')} in {files[1]}" in done.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({}, {"time": "02T02:00"}),
        ({}, {"time": "01T02:01"}),
        ({"run": "x"}, {"run": "y", "time": "01T02:01"}),
    ],
)
def test_an_older_run_does_not_fill_a_newer_one(file, old, new):
    files = [file({"a": "pass"}, shard="1/2", **old), file({"b": "pass"}, shard="2/2", **old)]
    merged = merge([*files, file({"a": "wrong"}, shard="1/2", **new)])
    assert verdicts(merged.results) == {"a": "wrong"}
    assert merged.results.missing == {CPU: "shard 2/2 is missing"}
    history = [(each.counts, each.complete) for each in merged.results.history]
    assert history == [({"pass": 2}, True), ({"wrong": 1}, False)]
    assert "disagrees on 1 (such as a) and lacks 1" in merged.notes[-1]


@pytest.mark.parametrize(
    "new",
    [{"time": "02T01:00"}, {"run": "y"}, {"time": "01T02:01", "target": {"torch": "other"}}],
)
def test_halves_of_two_runs_make_no_whole(file, new):
    files = [file({"a": "pass"}, shard="1/2"), file({"b": "pass"}, shard="2/2", **new)]
    results = merge(files).results
    assert not results.complete
    assert len(results.cases) == 1


def test_runs_of_different_specs_make_one_matrix(file):
    files = [file({"a": "pass"}), file({"b": "error"}, time="01T02:05")]
    assert verdicts(merge(files).results) == {"a": "pass", "b": "error"}


def test_times_are_compared_as_instants(file):
    earlier = file({"a": "pass"}, target={"time": "2000-01-02T08:00:00+09:00"})
    later = file({"a": "wrong"}, target={"time": "2000-01-01T23:30:00Z"})
    assert verdicts(merge([later, earlier]).results) == {"a": "wrong"}


def test_other_flags_get_a_column_of_their_own(file):
    stock = file({"a": "pass"}, target={"flags": {"A": "1"}})
    tuned = file({"a": "wrong"}, target={"flags": {"A": "1", "B": "2"}})
    results = merge([stock, tuned]).results
    assert {c.target: c.verdict for c in results.cases} == {CPU: "pass", f"{CPU} B=2": "wrong"}
    assert list(results.targets) == [CPU, f"{CPU} B=2"]


def test_shards_on_different_torch_builds_are_refused(file):
    files = [file({n: "pass"}, run="x", shard=f"{n}/2", target={"torch": n}) for n in "12"]
    with pytest.raises(BadInput, match="differ in torch"):
        merge(files)


def test_findings_and_absent_devices_come_from_the_runs_shown(file):
    old = file({"a": "pass"}, findings=[{"message": "old"}], not_run=["other"])
    new = file({"a": "pass"}, time="03T02:00", findings=[{"message": "new"}], not_run=["toy", "x"])
    results = merge([old, new, file({"a": "pass"}, device="toy")]).results
    assert [finding.message for finding in results.findings] == ["new"]
    assert results.not_run == ["x"]


def test_a_finding_is_given_the_name_of_its_column(file):
    found = {"findings": [{"message": "it leaked"}]}
    files = [file({"a": "pass"}, target={"flags": flags}, **found) for flags in ({}, {"X": "1"})]
    assert [each.target for each in merge(files).results.findings] == [CPU, f"{CPU} X=1"]


@pytest.mark.parametrize("version", ["0.{}.0+git1a2b", "0.2.0+abc{}", "0.2.0.dev2000010{}"])
def test_nights_of_source_builds_make_one_column_and_a_trend(file, version):
    nights = [file({"a": "pass"}, version=version.format(d), time=f"0{d}T02:00") for d in (1, 2, 3)]
    merged = merge([*nights, file({"a": "pass"})])
    assert list(merged.results.targets) == [CPU, f"cpu-{version.format(3)}"]
    assert len(merged.results.history) == 4
    assert f"only in the trend: cpu-{version.format(1)}, " in merged.notes[0]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"version": "0.1+gita"}, {"version": "0.1+gitb", "time": "01T23:00"}),
        ({"version": "0.1+gita", "time": "01T23:00"}, {"version": "0.1+gitb", "time": "02T01:00"}),
        ({"version": "0.1+cpu"}, {"version": "0.2+cpu", "time": "05T02:00"}),
        ({"version": "0.1+gita"}, {"version": "0.1+gitb", "time": "05T02:00", "device": "other"}),
    ],
    ids=["one day", "one night", "releases", "devices"],
)
def test_builds_that_are_there_to_be_compared_keep_their_columns(file, one, other):
    files = [file({"a": "pass"}, **details) for details in (one, other)]
    assert len(merge(files).results.targets) == 2


@pytest.mark.parametrize(
    ("labels", "time", "kept"),
    [
        (("x", "x"), "01T02:05", False),
        (("x", "x"), "01T01:55", False),
        (("x", "x"), "03T02:00", False),
        ((None, None), "01T02:05", False),
        (("x", "y"), "01T02:05", True),
        ((None, None), "02T02:00", True),
    ],
)
def test_a_repaired_run_is_one_point_of_the_trend(labels, time, kept):
    def point(run, time, complete):
        usual = {"target": CPU, "device": "cpu", "counts": {"pass": 1}}
        return Snapshot(**usual, run=run, time=f"2000-01-{time}", complete=complete)

    broken, whole = point(labels[0], "01T02:00", False), point(labels[1], time, True)
    assert trend([broken, whole]) == ([broken, whole] if kept else [whole])


def test_versions_are_in_order_of_release(file):
    files = [file({"a": "pass"}, version=version) for version in ("0.10", "0.9")]
    assert list(merge(files).results.targets) == ["cpu-0.9", "cpu-0.10"]


def test_a_report_merges_again_to_itself_and_carries_its_trend(file, tmp_path):
    files = [file({"a": "pass"}, time=f"0{day}T02:00") for day in (2, 1)]
    files.append(file({"a": "error"}, device="toy", shard="1/2"))
    out = tmp_path / "out"
    assert command("report", *files, "--out", out).exit_code == 0
    assert {path.name for path in out.iterdir()} == {"results.json", "matrix.md", "index.html"}
    first = (out / "results.json").read_text()
    command("report", out, "--out", out)
    assert (out / "results.json").read_text() == first

    later = merge([out / "results.json", file({"a": "wrong"}, time="03T02:00")]).results
    counts = [each.counts for each in later.history if each.target == CPU]
    assert counts == [{"pass": 1}, {"pass": 1}, {"wrong": 1}]
    assert later.missing == {"toy-0.1": "shard 2/2 is missing"}


def test_a_folder_that_cannot_be_written_is_a_message(file):
    one = file({"a": "pass"})
    done = command("report", one, "--out", one / "below")
    assert (done.exit_code, "is a file, not a folder" in done.stderr) == (2, True)
