"""./do and the lock, short of installing anything."""

import os
import re
import shutil
import subprocess

import pytest

from tests.workflows.actions import ROOT


@pytest.mark.parametrize(
    ("name", "version", "refused"),
    [
        ("tpu", "3.13", True),
        ("tpu", "3.12", False),
        ("xla26", "3.12", True),
        ("xla28,xla27", "3.12", True),
        ("xla27", "3.11", False),
        ("test", "3.13", False),
        ("test", "3.14", True),
        ("nightly", "3.14", False),
    ],
)
def test_python_without_wheels_is_refused_before_any_install(tmp_path, name, version, refused):
    for file in ("do", "constraints.txt"):
        shutil.copy(ROOT / file, tmp_path)
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\n[ "$1" = -c ] && echo {version} || mkdir -p .tox/tools\n')
    python.chmod(0o755)
    env = os.environ | {"PYTHON": str(python)}
    done = subprocess.run([tmp_path / "do", name], env=env, capture_output=True, text=True)
    assert (done.returncode, f"Python {version}" in done.stderr) == (3 * refused, refused)
    assert (tmp_path / ".tox").exists() != refused


def test_lock_holds_exact_versions_and_names_no_index():
    lines = re.findall(r"(?m)^[^#\n].*", (ROOT / "constraints.txt").read_text())
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+( ; [^/]*)?", line) for line in lines)
    names = {line.partition("==")[0] for line in lines}
    assert {"tox", "tox-uv", "hatchling", "editables", "torch-xla", "pytest", "ruff"} <= names
