"""What the traced backends need of the machine, and what they keep on it."""

import os
import subprocess
import sys
import sysconfig
import venv
from contextlib import closing
from pathlib import Path

import pytest

from opcov.backends import registry
from opcov.backends.traced.store import Store
from opcov.core.errors import BadInput
from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from tests.helpers import SOUND, results_in

slow = pytest.mark.slow
OURS = ("click", "jinja2_", "libcst", "psutil", "pydantic", "pytest", "_pytest", "xdist", "yaml")


def environment_without(folder, *left_out):
    """A virtual environment with our torch, and nothing that only opcov needs."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    for each in Path(sysconfig.get_path("purelib")).iterdir():
        if not each.name.startswith((*OURS, "opcov", "numpy", *left_out)) and each.suffix != ".pth":
            (packages / each.name).symlink_to(each)
    return folder


def test_inherited_settings_are_dropped_or_recorded(monkeypatch):
    for name in ("TORCHINDUCTOR_FREEZING", "TORCHDYNAMO_DISABLE", "TORCH_COMPILE_DISABLE", "CXX"):
        monkeypatch.setenv(name, "1")
    (backend,) = registry.select(["inductor"], env=["TORCHINDUCTOR_MAX_AUTOTUNE=1"])
    given = {name for name, value in backend.environment().items() if name.startswith("TORCH")}
    assert given == {"TORCHINDUCTOR_MAX_AUTOTUNE", "TORCHINDUCTOR_COMPILE_THREADS"}
    assert {"CXX", "TORCHINDUCTOR_MAX_AUTOTUNE"} <= backend.flags().keys()


def test_a_compilers_name_cannot_take_another_backends_baseline_or_leave_the_folder():
    assert [each.device.name for each in registry.select(["compile:tpu,compile:Aot"])] == [
        "compile_tpu",
        "aot",
    ]
    assert len(registry.select(["inductor", "compile:inductor"])) == 1
    with pytest.raises(BadInput, match="names no backend"):
        registry.select(["compile:../x"])


@slow
@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        (["--backend", "inductor", "--env", "CXX=/no/such/compiler"], "install g++"),
        pytest.param(["--backend", "compile:no_such"], "choose one of: ", marks=pytest.mark.long),
        pytest.param(["--backend", "compile:tvm"], "cannot import", marks=pytest.mark.long),
    ],
)
def test_what_the_machine_lacks_is_no_verdict(opcov, spec_file, tmp_path, options, remedy):
    ran = opcov("run", spec_file(SOUND), *options)
    assert (ran.returncode, remedy in ran.stderr) == (3, True), ran.stdout + ran.stderr
    assert not (tmp_path / "report").exists()


@slow
@pytest.mark.parametrize("also_refused", [[], pytest.param(["inductor"], marks=pytest.mark.long)])
def test_another_interpreter_needs_nothing_but_its_torch(opcov, spec_file, tmp_path, also_refused):
    other = environment_without(tmp_path / "other", "torch_xla", "setuptools")
    where = "where: {inputs: {}, run: 'import sys; assert \"other\" in sys.prefix; 1'}\n"
    specs, clean = spec_file(SOUND + where), {"PYTHONPATH": ""}
    ran = opcov("run", specs, "--backend", "export", "--python", other, "--coverage", env=clean)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert "has no coverage" in ran.stdout
    assert [case["verdict"] for case in results_in(tmp_path)["cases"]] == ["pass", "pass"]
    for backend, lacking in [
        ("xla", "torch_xla"),
        *((name, "setuptools") for name in also_refused),
    ]:
        ran = opcov("run", specs, "--backend", backend, "--python", other, env=clean)
        assert ran.returncode == 3
        assert lacking in ran.stderr
        assert f"{other}/bin/python -m pip install" in ran.stderr


@slow
def test_damage_to_the_cache_changes_no_verdict(traced, cases_of):
    def verdicts():
        with closing(Executor(Settings(backend=traced["inductor"]))) as executor:
            return [executor.run(case).result.verdict for case in cases]

    folder = Path(os.environ["OPCOV_CACHE"], "inductor")
    before = set(folder.iterdir())
    spec = "%s: {inputs: {x: {shape: [n]}}, dims: {n: {sizes: 4}}, run: x * %s}\n"
    cases = cases_of(spec % ("first", os.getpid()) + spec % ("second", os.getpid() + 1))
    assert verdicts() == ["pass", "pass"]
    added = set(folder.iterdir()) - before
    assert len(added) >= 4  # a kernel and a graph for each
    for file in added:
        file.write_bytes(file.read_bytes()[:-200])
    assert verdicts() == ["pass", "pass"]


@pytest.mark.long
@slow
def test_a_graph_is_not_served_to_a_run_with_other_threads_or_instructions(cases_of, tmp_path):
    spec = "%s: {inputs: {x: {shape: [n]}}, dims: {n: {sizes: 4}}, run: x * %s}\n"
    cases = cases_of(spec % ("first", 2) + spec % ("second", 3))

    def graphs_kept(*env):
        (backend,) = registry.select(["inductor"], env=[f"OPCOV_CACHE={tmp_path}", *env])
        with closing(Executor(Settings(backend=backend))) as executor:
            assert [executor.run(case).result.verdict for case in cases] == ["pass", "pass"]
        return sum(b"fxgraph/" in file.read_bytes() for file in tmp_path.glob("inductor/*"))

    assert [graphs_kept(), graphs_kept()] == [2, 2]
    assert graphs_kept("OMP_NUM_THREADS=2") == 4
    assert graphs_kept("ATEN_CPU_CAPABILITY=default") == 6


def test_the_store_gives_back_what_was_put_or_nothing(tmp_path):
    store = Store(tmp_path, b"one torch")
    store.put(b"a", b"kernel a")
    (first,) = tmp_path.iterdir()
    store.put(b"b", b"kernel b")
    (second,) = set(tmp_path.iterdir()) - {first}
    assert (store.get(b"a"), Store(tmp_path, b"another").get(b"a")) == (b"kernel a", None)
    whole = first.read_bytes()
    for damaged in (whole[:-1], whole[:-1] + b"x", b"", second.read_bytes()):
        first.write_bytes(damaged)
        assert store.get(b"a") is None


def test_the_store_drops_what_was_used_longest_ago_and_nothing_foreign(tmp_path):
    store = Store(tmp_path, b"", limit=3 * 1032)
    (tmp_path / "notes.txt").write_bytes(b"x" * 9000)
    for number, key in enumerate([b"a", b"b", b"c"]):
        store.put(key, b"x" * 1000)
        os.utime(store._file(key), (number, number))
    store.get(b"a")
    store.put(b"d", b"x" * 1000)
    assert [bool(store.get(key)) for key in (b"a", b"b", b"c", b"d")] == [True, False, True, True]
    assert (tmp_path / "notes.txt").exists()


def test_the_folder_of_a_killed_run_is_removed_by_the_next_and_a_live_one_is_not(tmp_path):
    code = "from opcov.backends.traced import scratch; print(scratch.root(), flush=True); input()"
    env = os.environ | {"TMPDIR": str(tmp_path)}

    def start():
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = subprocess.Popen([sys.executable, "-c", code], env=env, text=True, **pipes)
        return process, Path(process.stdout.readline().strip())

    (first, killed), (second, live) = start(), start()
    first.kill()
    first.communicate()
    third, _ = start()
    assert (killed.exists(), live.exists()) == (False, True)
    for process in (second, third):
        process.communicate("\n")
