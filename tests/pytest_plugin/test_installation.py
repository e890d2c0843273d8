"""A broken installation gives one message with the fix, and exit 3."""

import pytest

from opcov.backends.xla import installation
from opcov.core.errors import CannotRun
from tests.helpers import SOUND

NO_LIBPYTHON = "libpython3.11.so.1.0: cannot open shared object file: No such file or directory"


@pytest.fixture
def shadowed(xla, opcov, spec_file, tmp_path):
    """Runs with made-up files ahead of the real packages, and a fork server of its own."""

    def run(files, *arguments):
        for name, text in files.items():
            spec_file(text, f"site/{name}")
        env = {"PYTHONPATH": str(tmp_path / "site"), "OPCOV_SERVER": str(tmp_path)}
        done = opcov("run", spec_file(SOUND), *arguments, env=env)
        assert done.returncode == 3
        assert "Traceback" not in done.stdout + done.stderr
        assert not (tmp_path / "report").exists()
        return done.stderr

    return run


def test_mismatched_versions(shadowed):
    said = shadowed({"torch-2.1.0.dist-info/METADATA": "Name: torch\nVersion: 2.1.0\n"})
    assert "torch 2.1.0 and torch_xla 2." in said
    assert "pip install 'torch==2." in said


def test_libpython_cannot_be_loaded(shadowed):
    files = {"torch.py": "", "torch_xla.py": f"raise ImportError({NO_LIBPYTHON!r})"}
    said = shadowed(files, "-n", "2")
    assert said.count("libpython3.11.so.1.0") == 1
    assert "LD_LIBRARY_PATH" in said


def test_import_that_kills_its_process(shadowed):
    said = shadowed({"torch.py": "import os; print('Illegal instruction', flush=True); os.abort()"})
    assert "Illegal instruction" in said


def test_missing_torch_xla(xla, monkeypatch):
    monkeypatch.setattr(installation, "_installed", {"torch": "2.8.0"}.get)
    with pytest.raises(CannotRun, match=r"torch_xla is not installed\. To fix: .* pip install"):
        installation.check_versions()
