import pytest
import yaml

from opcov.spec.cases import expand
from opcov.spec.loader import load


@pytest.fixture
def executor(shared_executor):
    return shared_executor


@pytest.fixture
def outcome_of(executor, spec_file):
    """Judges one spec. Its input is `x` of shape [n, 2] at size 4, unless keys say otherwise."""

    def judge(run, name="case", **keys):
        spec = {"inputs": {"x": {"shape": ["n", 2]}}, "dims": {"n": {"sizes": [4]}}, "run": run}
        (origin,) = load([spec_file(yaml.safe_dump({name: spec | keys}, sort_keys=False))])
        return executor.run(next(expand(origin)))

    return judge
