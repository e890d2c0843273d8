import pytest
import yaml

from opcov.explain.examine import bench_of
from opcov.spec.cases import expand
from opcov.spec.loader import load


@pytest.fixture
def bench(shared_executor):
    return bench_of(shared_executor)


@pytest.fixture
def subject_of(bench, spec_file):
    """Judges one spec. Its input is `x` of shape [n, 2] at size 4, unless keys say otherwise."""

    def judge(run, name="case", **keys):
        spec = {"inputs": {"x": {"shape": ["n", 2]}}, "dims": {"n": {"sizes": [4]}}, "run": run}
        (origin,) = load([spec_file(yaml.safe_dump({name: spec | keys}, sort_keys=False))])
        return bench.judge(next(expand(origin)))

    return judge
