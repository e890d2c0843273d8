"""nightly.yml, played on real XLA:CPU runs with a loopback server for Pages."""

import functools
import http.server
import itertools
import threading

import pytest

from opcov.results import store
from tests.workflows.actions import WorkflowRun, workflow

SPECS = """
doubled:
  inputs: {x: {shape: [n, 2]}}
  run: x * 2
shifted:
  inputs: {x: {shape: [n, 2]}}
  run: x + %s
"""
# Stands for a release of torch_xla that breaks the op.
BROKEN = "(2 if x.device.type == 'xla' else 1)"


@pytest.fixture
def pages(tmp_path):
    folder = tmp_path / "pages"
    folder.mkdir()
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield folder, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def nightly(*, compilers):
    flow = workflow("nightly.yml")
    jobs = flow["jobs"]
    del jobs["cpu"]["strategy"]["matrix"]["shard"][2:]  # one for each case
    del jobs["compile"]["strategy"]["matrix"]["shard"][1:]
    if not compilers:
        del jobs["compile"]
        jobs["merge"]["needs"].remove("compile")
        for step in jobs["merge"]["steps"]:
            step.update({"run": step["run"].partition(" --expect")[0]} if "run" in step else {})
    return flow


@pytest.fixture
def new_run(tmp_path, pages):
    numbers = itertools.count(1)

    def make(compilers=False, **details):
        flow = nightly(compilers=compilers)
        details = {"specs": tmp_path / "specs.yaml", "pages": pages[0], "url": pages[1]} | details
        return WorkflowRun(flow, tmp_path / f"night{next(numbers)}", **details)

    return make


def verdicts(file):
    return {case.spec: case.verdict for case in store.read(file).cases}


@pytest.mark.slow
def test_two_nights(xla, spec_file, new_run, pages):
    site = pages[0]
    good, bad = ({"doubled": "pass", "shifted": verdict} for verdict in ("pass", "wrong"))

    spec_file(SPECS % 1)
    first = new_run().play()
    assert first.results == {
        "cpu": "success", "tpu": "skipped", "merge": "success", "publish": "success",
        "served": "success",
    }, first.log  # fmt: skip
    assert "No TPU runner is configured" in first.summary.read_text()
    assert verdicts(site / "results.json") == good
    assert store.read(site / "results.json").not_run == ["tpu"]

    # The shard that would show the regression is lost.
    spec_file(SPECS % BROKEN)
    second = new_run().play(lost=["cpu2"])
    assert (second.results["merge"], second.results["publish"]) == ("failure", "success")
    assert "shard 2/2 is missing" in second.summary.read_text(), second.log
    assert verdicts(site / "results.json") == {"doubled": "pass"}
    assert verdicts(site / "reference.json") == good

    second.play(keep=["cpu1"])
    assert second.results["cpu"] == "success"  # a verdict is no reason to run a shard again
    assert (second.results["merge"], second.results["publish"]) == ("failure", "success")
    assert r"| shifted\[float32\] | pass | wrong |" in second.summary.read_text(), second.log
    assert verdicts(site / "results.json") == bad
    assert verdicts(site / "reference.json") == good
    history = store.read(site / "results.json").history
    assert [(each.counts, each.complete) for each in history] == [
        ({"pass": 2}, True),
        ({"wrong": 1, "pass": 1}, True),
    ]
    assert {"index.html", "matrix.md", "summary.md"} < {path.name for path in site.iterdir()}

    second.context["inputs.accept"] = True
    second.play(keep=["cpu1", "cpu2"])
    assert verdicts(site / "reference.json") == bad


@pytest.mark.slow
@pytest.mark.long
def test_the_night_has_a_column_for_each_compiler(xla, traced, spec_file, new_run, pages):
    spec_file(SPECS % 1)
    run = new_run(compilers=True).play()
    assert run.results["merge"] == "success", run.log
    targets = store.read(pages[0] / "results.json").targets.values()
    assert [target.backend for target in targets] == ["xla", "export", "inductor"]
    run = new_run(compilers=True).play(lost=["cpu1", "cpu2", "compile1"])
    assert "inductor: no shard arrived" in run.summary.read_text()


@pytest.mark.slow
def test_a_shard_that_cannot_finish_fails_its_job(spec_file, new_run):
    spec_file("not: a spec")
    run = new_run().play()
    assert (run.results["cpu"], run.results["merge"]) == ("failure", "failure")


ALL_SHARDS = ["cpu1", "cpu2", "tpu1", "tpu2"]
BY_HAND = {"github.event_name": "workflow_dispatch", "github.event.repository.default_branch": "m"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("details", "published"),
    [
        ({"context": BY_HAND | {"github.ref": "refs/heads/m"}}, "success"),
        ({"context": BY_HAND | {"github.ref": "refs/heads/topic"}}, "skipped"),
        ({"url": ""}, "skipped"),
    ],
    ids=["default branch", "other branch", "Pages unreachable"],
)
def test_when_the_site_is_replaced(new_run, details, published):
    run = new_run(**details)
    run.context["vars.TPU_RUNNER"] = "offline"
    run.play(lost=ALL_SHARDS)
    assert run.results == {
        "cpu": "failure", "tpu": "failure", "merge": "failure", "publish": published,
        "served": published,
    }, run.log  # fmt: skip
    assert "tpu: no shard arrived" in run.summary.read_text()
    assert "report" in run.artifacts


@pytest.mark.slow
def test_a_deployment_that_pages_ignores_fails_the_night(new_run, pages):
    (pages[0] / "results.json").write_text("of an earlier night")
    run = new_run()
    run.pages_ignores.add("workflow_dispatch")
    run.play(lost=ALL_SHARDS)
    assert (run.results["publish"], run.results["served"]) == ("success", "failure")
    assert "does not serve tonight's" in run.log


@pytest.mark.slow
def test_a_damaged_reference_is_replaced_only_on_request(new_run, pages):
    (pages[0] / "reference.json").write_text("{")
    run = new_run().play(lost=ALL_SHARDS)
    assert run.results["publish"] == "skipped"
    assert "reference.json: cut off" in run.log
    new_run(context={"inputs.restart": True}).play(lost=ALL_SHARDS)
    assert store.read(pages[0] / "reference.json").cases == []
