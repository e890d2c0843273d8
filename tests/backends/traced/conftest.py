from contextlib import ExitStack, closing

import pytest
import yaml

from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from opcov.spec.cases import expand
from opcov.spec.loader import load


@pytest.fixture(scope="session")
def executors(traced):
    with ExitStack() as stack:
        yield {
            name: stack.enter_context(closing(Executor(Settings(backend=backend))))
            for name, backend in traced.items()
        }


@pytest.fixture
def judge(executors, spec_file):
    """Judges one spec on a backend. Its input is `x` of shape [n, 2], unless keys say otherwise."""

    def on(backend, run, **keys):
        spec = {"inputs": {"x": {"shape": ["n", 2]}}, "run": run} | keys
        (origin,) = load([spec_file(yaml.safe_dump({"case": spec}, sort_keys=False))])
        return executors[backend].run(next(expand(origin)))

    return on
