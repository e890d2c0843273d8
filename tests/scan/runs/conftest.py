"""One runner for all tests: each program stands in for the same script."""

import os
import textwrap
from dataclasses import replace

import pytest

from opcov.scan.runs.messages import UserProgram
from opcov.scan.runs.runner import Runner, RunSettings
from tests.whole_runs import run_once

# One line, so that a program's own lines count from 2.
PRELUDE = "import os, sys, torch; import torch.nn.functional as F; from torch import nn\n"
PICK = 'device = torch.device("cuda" if torch.cuda.is_available() else "cpu"); '


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """The working folder of the programs."""
    return tmp_path_factory.mktemp("programs")


@pytest.fixture(scope="session")
def runner(home):
    (home / "train.py").write_text(PRELUDE)
    before = os.getcwd()
    os.chdir(home)
    try:
        runner = Runner(UserProgram("train.py"))
    finally:
        os.chdir(before)
    with runner:
        yield runner


@pytest.fixture
def ran(runner, home, monkeypatch):
    """Runs code on XLA, or with `on="eager"` in eager PyTorch. Other keywords are settings."""
    monkeypatch.chdir(home)

    def run(code, on="default", *, compare=False, pick=True, modules=None, **settings):
        source = PRELUDE.replace("nn\n", f"nn; {PICK * pick}\n") + textwrap.dedent(code).lstrip()
        sources = {home / "train.py": source} | (modules or {})
        monkeypatch.setattr(runner, "settings", replace(RunSettings(), **settings))
        return run_once(runner, on, sources, compare=compare)

    return run


@pytest.fixture
def problems(ran):
    """Each problem's kind and line."""
    return lambda *args, **kwargs: [(p.kind, p.line) for p in ran(*args, **kwargs).run.problems]
