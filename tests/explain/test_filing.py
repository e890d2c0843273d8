"""An issue says what is true, stands alone and shows no path of this machine."""

import os
import re
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from opcov.backends import beside
from opcov.core.places import without_local_paths
from opcov.repro.issue import issue
from opcov.repro.minimize import Minimizer


def filed(executor, judged):
    judged = Minimizer(executor, judged, 60).static()
    return issue(executor, judged, executor.repro(judged))


@pytest.mark.parametrize("producer", ["index_select", "nonzero"])
def test_a_fault_that_needs_no_dynamic_shape_is_filed_without_one(executor, outcome_of, producer):
    inputs = {"x": {"shape": ["n", 2], "from": producer}}
    text = filed(executor, outcome_of("x.sum(0).mul(2 + x.is_xla)", inputs=inputs))
    assert text.startswith("# case gives a wrong result\n")
    assert "All inputs are static." in text
    assert ".nonzero(" not in text


def test_a_fault_that_needs_one_keeps_it(executor, outcome_of):
    text = filed(executor, outcome_of("x.roll(1, 0)"))
    assert text.startswith("# case gives a wrong result with a dynamic shape\n")
    assert ".nonzero(" in text


@pytest.mark.slow
def test_an_issue_runs_where_the_users_modules_are_not(executor, outcome_of, tmp_path):
    (tmp_path / "layers").mkdir()
    (tmp_path / "layers/__init__.py").write_text("from .checks import check\n")
    (tmp_path / "layers/checks.py").write_text(
        "def check(x):\n    assert not x.is_xla, f'refused by {__file__}'\n    return x\n"
    )
    text = filed(executor, outcome_of("import layers\nlayers.check(x)"))
    assert str(tmp_path) not in text
    assert "refused by layers/checks.py" in text
    shutil.rmtree(tmp_path / "layers")
    program = re.search(r"```python\n(.*?)\n```", text, re.DOTALL)[1]
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "AssertionError: refused by" in done.stderr


@pytest.mark.slow
@pytest.mark.long
@pytest.mark.skipif(not shutil.which("gdb"), reason="needs gdb")
def test_a_crashs_issue_has_the_native_frames(executor, outcome_of):
    inputs = {"x": {"shape": ["n", 2], "from": "nonzero"}}
    text = filed(executor, outcome_of("x.cumsum(0)", inputs=inputs, expect="crash"))
    assert "native frames (from gdb):\n  xla::cpu::" in text


def carried(folder, code):
    program = SimpleNamespace(functions=code)
    job = SimpleNamespace(self_contained=False, import_path=str(folder), program=program)
    return "\n".join(beside.lines_for(job))


@pytest.mark.parametrize(
    "saved",
    [
        'TEXT = "é\\\\"'.encode(),
        '\ufeffTEXT = "é\\\\"\r\n'.encode(),
        '# coding: latin-1\nTEXT = "é\\\\"\n'.encode("latin-1"),
        "TEXT = '''é\\\\'''\n".encode(),
    ],
)
def test_a_module_is_carried_however_it_was_saved(tmp_path, saved):
    (tmp_path / "mine.py").write_bytes(saved)
    lines = carried(tmp_path, "from mine import TEXT")
    code = f"import pathlib, sys, tempfile\n{lines}\nimport mine\nprint(ascii(mine.TEXT))"
    env = os.environ | {"TMPDIR": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", code], text=True, env=env)
    assert printed == ascii("é\\") + "\n"


def test_modules_too_large_to_carry_are_named_by_a_relative_path(tmp_path, monkeypatch):
    (tmp_path / "specs").mkdir()
    (tmp_path / "specs/large.py").write_text("# padding\n" * beside.MAX_CHARACTERS)
    monkeypatch.chdir(tmp_path)
    assert carried(tmp_path / "specs", "import large").startswith("sys.path += ['specs']")


def test_paths_become_relative_and_addresses_stay():
    text = (
        'File "/opt/env/lib/python3.11/site-packages/torch/a.py", /data/specs/m.py, https://x.org/a'
    )
    assert without_local_paths(text, ["/data/specs"]) == 'File "torch/a.py", m.py, https://x.org/a'
