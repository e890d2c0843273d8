"""What any backend must do, and a backend from another package that does it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from opcov.backends import registry
from opcov.backends.xla.backend import XlaBackend
from opcov.core.errors import BadInput
from opcov.engine.conformance import failures
from tests.helpers import results_in

VENDOR = Path(__file__).with_name("vendor")


@pytest.fixture
def installed(monkeypatch):
    monkeypatch.syspath_prepend(VENDOR)
    monkeypatch.setenv("PYTHONPATH", f"{VENDOR}{os.pathsep}{os.environ.get('PYTHONPATH', '')}")


def test_xla_conforms(xla, tmp_path):
    assert failures(XlaBackend(), tmp_path) == []


def test_a_backend_from_another_package_conforms(installed, tmp_path):
    (backend,) = registry.select(["fx"])
    assert failures(backend, tmp_path) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["inductor", "export", pytest.param("compile:aot_eager", marks=pytest.mark.long)]
)
def test_the_traced_backends_conform(traced, name, tmp_path):
    assert failures(registry.backend_named(name)(), tmp_path) == []


@pytest.mark.slow
def test_a_vendors_compiler_needs_only_a_name(installed, opcov, spec_file, tmp_path):
    spec_file("""
        sine: {inputs: {x: {shape: [n, 2]}}, run: x.sin(), expect: {offset: wrong}}
        cosine: {inputs: {x: {shape: [n, 2]}}, run: x.cos()}
    """)
    ran = opcov("run", "specs.yaml", "--backend", "offset")
    assert ran.returncode == 0, ran.stdout + ran.stderr
    cosine, sine = results_in(tmp_path)["cases"]
    assert (cosine["verdict"], sine["verdict"], sine["static_verdict"]) == (
        "pass",
        "wrong",
        "wrong",
    )
    repro = subprocess.run([sys.executable, "-c", sine["repro"]], capture_output=True, text=True)
    assert "Tensor-likes are not close" in repro.stderr


def test_a_backend_that_sees_no_fault_does_not_conform(installed, tmp_path):
    from fx_backend import LazyBackend

    assert len(failures(LazyBackend(), tmp_path)) == 5


def test_it_gives_a_column_and_a_baseline_of_its_own(xla, installed, opcov, spec_file, tmp_path):
    spec_file("""
        rolled:
          inputs: {x: {shape: [n, 2]}}
          modes: [forward, synced]
          expect: [wrong, error]
          run: x.roll(1, 0)
    """)
    ran = opcov("run", "specs.yaml", "--backend", "xla", "--backend", "fx", "--update-expected")
    assert ran.returncode == 0, ran.stdout + ran.stderr
    results = json.loads((tmp_path / "report/results.json").read_text())
    on_fx = [case for case in results["cases"] if case["target"].startswith("fx-2.")]
    assert len(results["cases"]) == 3
    assert [(case["verdict"], case["host_syncs"], case["unobserved"]) for case in on_fx] == [
        ("pass", None, ["fallback", "recompiles"])
    ]
    (baseline,) = (tmp_path / "expected").glob("fx-2.*.json")
    assert json.loads(baseline.read_text()) == {"rolled[float32]": "pass"}


def test_an_unknown_backend_is_refused_with_those_that_there_are(installed):
    with pytest.raises(BadInput, match="one of: export, fx, inductor, offset, xla, compile:NAME"):
        registry.select(["fix"])


def test_the_child_needs_nothing_but_the_compiler():
    modules = "opcov.isolation.server, opcov.engine.sweep, opcov.backends.xla.backend"
    modules += ", opcov.backends.traced.examining"
    ours = {"click", "jinja2", "psutil", "pydantic", "pytest", "yaml", "torch_xla"}
    code = f"import sys, {modules}; print(sorted({ours}.intersection(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
