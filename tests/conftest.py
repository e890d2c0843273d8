"""Fixtures that run real torch_xla. All of a session's tests share one fork server."""

import os
import subprocess
import sys
import textwrap
from contextlib import ExitStack, closing

import pytest
from hypothesis import settings

from opcov.backends import registry
from opcov.backends.xla.backend import XlaBackend
from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from opcov.isolation.connection import SHARE_VARIABLE, ServerConnection
from opcov.spec.cases import expand
from opcov.spec.loader import load

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def xla(testrun_uid):
    """A hold on the shared server. Commands that a test starts find it, and skip the import."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(SHARE_VARIABLE, testrun_uid)
        with closing(ServerConnection(testrun_uid, XlaBackend())) as server:
            server.versions()
            yield server


@pytest.fixture(scope="session")
def traced(testrun_uid, pytestconfig):
    """Holds on the servers of Inductor and export, whose kernels go into pytest's cache."""
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        patch.setenv(SHARE_VARIABLE, testrun_uid)
        patch.setenv("OPCOV_CACHE", str(pytestconfig.cache.mkdir("kernels")))
        backends = {each.name: each for each in registry.select(["inductor", "export"])}
        for backend in backends.values():
            stack.enter_context(closing(ServerConnection(testrun_uid, backend))).versions()
        yield backends


@pytest.fixture
def spec_file(tmp_path):
    def write(text, name="specs.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return path

    return write


@pytest.fixture
def cases_of(spec_file):
    return lambda text: [case for origin in load([spec_file(text)]) for case in expand(origin)]


@pytest.fixture(scope="session")
def shared_executor(xla):
    with closing(Executor(Settings())) as executor:
        yield executor


@pytest.fixture
def judged(shared_executor, cases_of):
    """Runs YAML text on XLA:CPU without pytest's machinery. Gives each record by its id."""
    return lambda text: {case.id: shared_executor.run(case).result for case in cases_of(text)}


@pytest.fixture
def opcov(tmp_path):
    """Runs the command in tmp_path. Ask for `xla` too if it is to run cases."""

    def run(*args, env=None, timeout=240):
        return subprocess.run(
            [sys.executable, "-m", "opcov", *map(str, args)],
            cwd=tmp_path,
            env=os.environ | (env or {}),
            capture_output=True,
            text=True,
            timeout=timeout,
        )

    return run
