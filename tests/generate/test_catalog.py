"""The committed catalog, and the command that writes it."""

import json
import subprocess
import sys
from collections import defaultdict
from importlib.metadata import version

import pytest
import torch

from opcov.generate import recipe
from opcov.generate.opinfo import Op
from opcov.generate.recipe import Recipe
from opcov.generate.variants import Variants
from opcov.generate.writer import spec_text
from opcov.program.side_effects import is_self_contained
from opcov.spec.cases import expand
from opcov.spec.files import bundled
from opcov.spec.loader import load

CATALOG = bundled() / "generated"
needs_its_torch = pytest.mark.skipif(
    not version("torch").startswith("2.9."), reason="the catalog was written by torch 2.9"
)


def op(name, kind="other", info=None):
    dtypes = frozenset({"float32", "bfloat16", "int64", "bool"})
    return Op(name, kind, dtypes, True, True, (None, None), info)


@pytest.fixture(scope="module")
def cases():
    files = [file for file in CATALOG.glob("*.yaml") if not file.name.startswith("aten_")]
    return [case for origin in load(files) for case in expand(origin)]


def test_the_catalog_has_its_size_and_each_op_runs_once_without_the_dispatcher(cases):
    modes = defaultdict(list)
    for case in cases:
        modes[case.op].append(case.mode)
    assert len(modes) >= 600
    assert len(cases) >= 5000
    assert {each.count("no_dispatcher") for each in modes.values()} == {1}
    assert all(case.spec.dynamic_dims for case in cases)
    # A throwaway process costs time. linalg.cond is taken for torch.cond.
    assert {case.op for case in cases if not is_self_contained(case.spec.run)} <= {
        "torch.linalg.cond"
    }


@pytest.mark.parametrize(("name", "kind"), [("add", "binary"), ("cummax", "other")])
def test_an_op_regenerates_as_committed(name, kind):
    how = recipe.read()[name]
    specs = Variants(op(name, kind), how).choose().specs
    committed = (CATALOG / f"{how.family}.yaml").read_text()
    assert len(specs) > 5
    assert all(spec_text(*entry) in committed for entry in specs.items())


def test_an_op_with_no_recipe_gets_its_shapes_from_a_sample():
    class Info:
        __call__ = staticmethod(torch.mm)

        def sample_inputs(self, *_, **__):
            yield type("Sample", (), {"input": square, "args": [square], "kwargs": {}})

    square = torch.ones(5, 5)
    specs = Variants(op("mm", info=Info()), Recipe("other")).choose().specs
    assert specs["mm.first"]["inputs"] == {"x": {"shape": ["n", 5]}, "y": {"shape": [5, 5]}}
    assert specs["mm.last"]["inputs"] == {"x": {"shape": [3, "n"]}, "y": {"shape": ["n", 5]}}


@pytest.mark.slow
@pytest.mark.long
@needs_its_torch
def test_generate_writes_the_committed_files_without_torch_xla(tmp_path):
    script = (
        "import json, sys; from opcov.cli.main import main\n"
        "from opcov.generate import opinfo, recipe\n"
        "sys.argv[1:] = ['generate', '--out', sys.argv[1]]\n"
        "try: main()\n"
        "finally:\n"
        "    unknown = recipe.read().keys() - {op.short_name for op in opinfo.read()}\n"
        "    print(json.dumps(['torch_xla' in sys.modules, sorted(unknown)]))"
    )
    done = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout.splitlines()[-1]) == [False, []]
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {
        file.name: file.read_text() for file in CATALOG.glob("*.yaml")
    }


@pytest.mark.slow
def test_a_missing_extra_is_one_message(opcov, tmp_path):
    (tmp_path / "expecttest.py").write_text("raise ModuleNotFoundError(name='expecttest')")
    done = opcov("generate", "--out", "specs", env={"PYTHONPATH": str(tmp_path)})
    assert done.returncode == 3
    assert "needs expecttest: pip install '.[generate]'" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "specs").exists()
