"""Plain pytest in somebody else's project."""

import os
import re
import subprocess
import sys

import pytest

from tests.helpers import SOUND, results_in, spec, verdicts_in

SAYS_WHAT_IT_IMPORTED = """
    import sys
    def pytest_unconfigure():
        print("imported:", sorted({"torch", "pydantic"} & sys.modules.keys()))
"""
NO_SPEC = "experiment:\n  run: baseline-01\n  inputs: [image, text]\n  dtype: bfloat16\n"


@pytest.fixture
def run_pytest(tmp_path):
    def run(*args, **env):
        command = [sys.executable, "-m", "pytest", "-p", "opcov", "-p", "xdist", *args]
        env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"} | env
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run


def test_users_specs_run_beside_their_tests_and_import_their_code(
    xla, run_pytest, spec_file, tmp_path
):
    spec_file(SOUND + spec("known", "raise ValueError", expect="error"), "checks/a.yaml")
    spec_file(
        spec("own", "from my_model import double; x = double(x)", on_xla=False), "checks/b.yml"
    )
    spec_file("def double(x): return x * 2", "checks/my_model.py")
    spec_file("TWO = 2", "harness/__init__.py")
    spec_file("import harness\ndef test_other(): assert harness.TWO == 2", "test_other.py")
    run = run_pytest("-n", "2", "--device", "cpu")
    assert (run.returncode, "3 passed, 1 xfailed" in run.stdout) == (0, True), run.stdout
    assert verdicts_in(tmp_path) == {"sound": "pass", "known": "error", "own": "pass"}


def test_the_plugin_can_be_turned_off(spec_file, tmp_path):
    spec_file("broken: {run: x +, inputs: {x: {shape: [n]}}}", "op_specs/a.yaml")
    spec_file("def test_it(): pass", "test_it.py")
    statuses = [
        subprocess.run([sys.executable, "-m", "pytest", *off], cwd=tmp_path).returncode
        for off in ([], ["-p", "no:opcov"])
    ]
    assert statuses == [2, 0]


@pytest.mark.parametrize("workers", ["0", "1"])
def test_last_failed_and_failed_first(xla, run_pytest, spec_file, tmp_path, workers):
    def ran(*options):
        run = run_pytest("-v", "-n", workers, *options)
        assert run.returncode == 1, run.stdout
        return list(dict.fromkeys(re.findall(r"::(\w+)", run.stdout)))

    spec_file(SOUND + spec("fails", "raise ValueError"), "op_specs/a.yaml")
    spec_file(spec("other", "pass"), "op_specs/b.yaml")
    spec_file("def test_bad(): assert False", "test_it.py")
    ran()
    assert sorted(ran("--lf")) == ["fails", "test_bad"]
    (target,) = results_in(tmp_path)["targets"].values()
    assert target["selection"]["partial"] == ["a.yaml", "b.yaml"]
    assert ran("--ff") == ["fails", "test_bad", "sound", "other"]


@pytest.mark.parametrize("options", [[], ["-W", "error", "-n", "1"]])
def test_a_file_that_only_looks_like_a_spec_gets_a_warning(run_pytest, spec_file, options):
    spec_file(NO_SPEC, "configs/experiment.yaml")
    spec_file("a:\n  run: [\n  inputs: 1\n  dtype: 2", "configs/cut.yml")
    spec_file("conv: {kernel: 3}", "op_specs/of_another_tool.yaml")
    spec_file("def test_it(): pass", "test_it.py")
    run = run_pytest(*options)
    assert (run.returncode, "1 passed" in run.stdout) == (0, True), run.stdout
    named = set(re.findall(r"opcov did not run (\S+),", run.stdout))
    assert named == {"configs/experiment.yaml", "configs/cut.yml"}


@pytest.mark.parametrize("arguments", [["test_it.py"], ["--ignore", "experiment.yaml"]])
def test_no_warning_names_a_file_that_was_not_asked_for(run_pytest, spec_file, arguments):
    spec_file(NO_SPEC, "experiment.yaml")
    spec_file("def test_it(): pass", "test_it.py")
    run = run_pytest(*arguments)
    assert (run.returncode, "experiment" in run.stdout) == (0, False)


def test_a_broken_file_that_has_run_before_is_no_guess(run_pytest, spec_file):
    spec_file(SOUND.replace("x.sum(0)", "x +"))
    spec_file(NO_SPEC, "experiment.yaml")
    spec_file('{"sound[float32]": "pass"}', "expected/cpu-2.9.json")
    run = run_pytest("--collect-only")
    assert run.returncode == 2
    assert ("specs.yaml:1" in run.stderr, "experiment" in run.stderr) == (True, False)


@pytest.mark.parametrize("workers", ["0", "1"])
def test_a_foreign_page_stops_the_session_first(xla, run_pytest, spec_file, tmp_path, workers):
    spec_file(spec("marks", f"open({str(tmp_path / 'ran')!r}, 'w')", on_xla=False))
    page = spec_file("mine", "report/index.html")
    run = run_pytest("-n", workers)
    assert run.returncode == 2
    assert run.stderr.count("report/index.html was not written by opcov") == 1
    assert (page.read_text(), (tmp_path / "ran").exists()) == ("mine", False)


@pytest.mark.parametrize(
    ("conftest", "order"),
    [("", "acb"), ("def pytest_collection_modifyitems(items): items.sort(key=str)", "abc")],
)
def test_workers_run_like_inputs_together_unless_a_plugin_orders_them(
    xla, run_pytest, spec_file, conftest, order
):
    spec_file(conftest, "conftest.py")
    wide = SOUND.replace("[n, 3]", "[n, 4]")
    texts = (SOUND.replace("sound", "a"), wide.replace("sound", "b"), SOUND.replace("sound", "c"))
    spec_file("".join(texts))
    run = run_pytest("-n", "1", "-v")
    assert "".join(re.findall(r"PASSED \S+::(\w)", run.stdout)) == order, run.stdout


def test_idle_in_a_project_without_specs(run_pytest, spec_file, tmp_path):
    own_option = "    def pytest_addoption(parser): parser.addoption('--device')\n"
    spec_file(SAYS_WHAT_IT_IMPORTED + own_option, "conftest.py")
    spec_file("def test_it(request): assert request.config.option.device == 'gpu'", "test_it.py")
    spec_file("on:\n  call:\n    inputs: {a: {}}\njobs:\n  b:\n    run: make", "ci/workflow.yml")
    run = run_pytest("--device", "gpu")
    assert (run.returncode, "imported: []" in run.stdout) == (0, True), run.stdout
    assert not (tmp_path / "report").exists()


@pytest.mark.parametrize(
    ("arguments", "names"),
    [([], ["sound"]), (["--full"], ["many", "sound"]), (["op_specs/generated"], ["many"])],
)
def test_collection_by_tier_imports_no_torch(run_pytest, spec_file, arguments, names):
    spec_file(SAYS_WHAT_IT_IMPORTED, "conftest.py")
    spec_file(SOUND, "op_specs/written.yaml")
    spec_file(spec("many", "pass"), "op_specs/generated/catalog.yaml")
    run = run_pytest("--collect-only", "-q", *arguments)
    assert sorted(re.findall(r"yaml::(\w+)\[float32\]", run.stdout)) == names
    assert "imported: ['pydantic']" in run.stdout


def test_faults_are_told_once_however_many_workers(xla, run_pytest, spec_file, tmp_path):
    spec_file(SOUND, "op_specs/a.yaml")
    spec_file(SOUND, "op_specs/b.yaml")
    run = run_pytest("-n", "2")
    assert run.returncode == 2
    assert (run.stdout + run.stderr).count("the name is used twice") == 1
    assert not (tmp_path / "report").exists()


def test_auto_leaves_each_worker_its_memory(xla, run_pytest, spec_file):
    spec_file(SOUND)
    two_and_a_half_gib = """
        import opcov.pytest_plugin.scheduling as scheduling
        scheduling.available_memory = lambda: 5 * 2**29
    """
    spec_file(two_and_a_half_gib, "conftest.py")
    run = run_pytest("-n", "auto", PYTEST_XDIST_AUTO_NUM_WORKERS="100")
    assert "1 worker [1 item]" in run.stdout
