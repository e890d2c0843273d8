import io
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opcov.core.errors import BadInput
from opcov.core.facts import Finding
from opcov.core.verdicts import VERDICTS
from opcov.results import scan, store
from opcov.results.records import CaseResult, Results, RunSelection, SizeResult, Snapshot, Target
from tests.results.made_up import case, command, results, save, write

TEXT = st.text('a"\\\n\x00é\U0001f600<}', max_size=4) | st.just("\ud800")
VERDICT = st.sampled_from(VERDICTS)
SIZE = st.builds(
    SizeResult,
    sizes=st.dictionaries(st.sampled_from("nm"), st.integers(0, 2)),
    verdict=st.none() | VERDICT,
    pad=st.integers(-2, 2),
    stage=st.none() | TEXT,
    message=TEXT,
)
VALUE = st.none() | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | TEXT


@settings(max_examples=30)
@given(st.lists(SIZE, max_size=4), VALUE | st.lists(VALUE, max_size=2), TEXT)
def test_what_is_written_reads_back_whole(sizes, value, text):
    fields = {"sizes": sizes, "params": {"p": value}, "log": text, "message": text}
    written = Results(
        complete=False,
        shard="2/4",
        missing={"t": text},
        not_run=["tpu"],
        targets={"t": Target(flags={"K": text}, run=text, op_lists={"core": [text]})},
        history=[Snapshot(target="t", device="cpu", time="2000-01-01", counts={"pass": 1})],
        findings=[Finding(text, "a", None)],
        cases=[CaseResult(**case(id_, "crash wrong", "t") | fields) for id_ in "ab"],
    )
    serialised = "".join(store.serialise(written))
    read = store.load(io.BytesIO(serialised.encode()), "file")
    assert read.model_dump() == written.model_dump()
    assert "".join(store.serialise(read)) == serialised


def test_a_file_with_only_the_promised_fields_is_enough(tmp_path):
    for name, verdict in [("old", "pass"), ("new", "wrong")]:
        target = f"cpu-{name}"
        bare = {"format": 1, "targets": {target: {}}, "cases": [case("a", verdict, target)]}
        save(tmp_path / name, bare)
    assert command("report", tmp_path / "old", "--out", tmp_path / "out").exit_code == 0
    assert command("diff", tmp_path / "old", tmp_path / "new").exit_code == 1


def test_every_cut_is_refused(tmp_path):
    whole = "".join(store.serialise(store.read(write(tmp_path, {"é": "pass"})))).rstrip().encode()
    for length in range(len(whole)):
        with pytest.raises(BadInput, match=r"^file: cut off"):
            store.load(io.BytesIO(whole[:length]), "file")


def _with(**head):
    return json.dumps(results({"a": "pass"}) | head).encode()


def _with_case(**fields):
    return _with(cases=[case("a", "pass", "cpu-0.1") | fields])


REFUSED = {
    "not a JSON object": b"<html>",
    "no `format` number": b'{"name": "package"}',
    "(it has no `format`": _with(format=True),
    "format 2 is newer": b'{"format": 2, "other": []}',
    "cut off, or not JSON": b'{"a":' * 100_000,
    "utf-8": b'{"\xff": 1}',
    "cases: Input should be a valid list": _with(cases={}),
    "cases.0: Input should be": _with(cases=[3]),
    "cases.0.verdict": _with_case(verdict="fine"),
    "cases.0.sizes.0.verdict": _with_case(sizes=[{"sizes": {}}]),
    "unknown target, gpu": _with_case(target="gpu"),
    "a appears twice": _with(cases=[case("a", "pass", "cpu-0.1")] * 2),
    "nest over 64": _with_case(params={"p": json.loads("[" * 300 + "]" * 300)}),
    "'5/4' is not I/N": _with(shard="5/4"),
    "'Tuesday' is not an ISO": _with(targets={"cpu-0.1": {"time": "Tuesday"}}),
    "negative count": _with(
        history=[{"target": "t", "device": "", "time": "", "counts": {"pass": -1}}]
    ),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_bad_file_is_refused_by_name(tmp_path, reason):
    good, bad = write(tmp_path, {"a": "pass"}), tmp_path / "bad.json"
    bad.write_bytes(REFUSED[reason])
    for args in (["report", good, bad, "--out", tmp_path / "out"], ["diff", good, bad]):
        done = command(*args)
        assert done.exit_code == 2
        assert done.stderr.startswith(f"{bad}: ")
        assert reason in done.stderr
    assert not (tmp_path / "out").exists()


def test_a_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MAX_BYTES", 100)
    with pytest.raises(BadInput, match="limit of 100 bytes"):
        store.read(write(tmp_path, {"a": "pass"}))


def test_numbers_that_json_lacks_become_text():
    raw = _with_case(params={"a": float("nan"), "b": 7.5}).replace(b"7.5", b"1e999")
    assert store.load(io.BytesIO(raw), "file").cases[0].params == {"a": "nan", "b": "inf"}


def test_folders_stand_for_their_results(tmp_path):
    one, two = (write(tmp_path / "shards" / name, {name: "pass"}) for name in "ab")
    assert store.locate([tmp_path / "shards", one, two.parent]) == [one, two]
    (tmp_path / "empty").mkdir()
    with pytest.raises(BadInput, match=r"empty: no results\.json"):
        store.locate([tmp_path / "empty"])
    with pytest.raises(BadInput, match="absent: cannot be read"):
        store.read(tmp_path / "absent")


@pytest.mark.parametrize(
    "model", [Results, Target, RunSelection, CaseResult, SizeResult, Snapshot, scan.Scan, scan.Site]
)
def test_the_docs_name_every_field(model):
    page = (Path(__file__).parents[2] / "docs/results.md").read_text()
    written = {name for name, field in model.model_fields.items() if not field.exclude}
    assert written - set(re.findall(r"`(\w+)`", page)) == set()
