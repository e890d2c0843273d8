"""The package works when installed away from the checkout."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import uv

from tests.helpers import SOUND, verdicts_in

ROOT = Path(__file__).parents[2]


def call(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.long)])
def test_installed_package(xla, tmp_path, spec_file, source):
    tool, venv = uv.find_uv_bin(), tmp_path / ".venv"
    if source == "wheel":
        call(tool, "build", "--wheel", "-o", tmp_path / ".dist", ROOT, cwd=tmp_path)
        (package,) = (tmp_path / ".dist").glob("*.whl")
    else:
        package = f"git+file://{ROOT}"
    call(tool, "venv", "-p", sys.executable, venv, cwd=tmp_path)
    call(tool, "pip", "install", "-p", venv, "--no-deps", package, cwd=tmp_path)
    # Borrows the 7 GB of dependencies. Their folder's own .pth files, which lead to the
    # checkout, are not read.
    (packages,) = venv.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = venv / "bin" / "python"
    assert str(packages) in call(python, "-c", "import opcov; print(opcov)", cwd=tmp_path)

    call(venv / "bin" / "opcov", "run", "-n", "0", "-k", "linear and backward", cwd=tmp_path)
    assert "pass" in verdicts_in(tmp_path).values()
    refused = subprocess.run(
        [venv / "bin" / "opcov", "run", "-n", "0", "--update-expected"], cwd=tmp_path
    )
    assert refused.returncode == 2

    shutil.rmtree(tmp_path / "report")
    spec_file(SOUND, "mine/first.yaml")
    call(python, "-m", "pytest", "mine", cwd=tmp_path)
    assert verdicts_in(tmp_path) == {"sound": "pass"}
