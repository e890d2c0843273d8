"""Finds one case and judges it, for the commands that look into a verdict."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from opcov.backends.xla import devices
from opcov.engine.executor import Executor
from opcov.engine.settings import Settings
from opcov.explain.bench import Bench, Subject
from opcov.explain.lookup import find_case
from opcov.spec import files
from opcov.spec.loader import load


@contextmanager
def examining(
    query: str, specs: Sequence[Path], device: str, env: Sequence[str]
) -> Iterator[tuple[Bench, Subject]]:
    settings = Settings(device=devices.device_named(device), env=devices.parse_env(env))
    case = find_case(query, load(files.find(specs, full=True)))
    with closing(Executor(settings)) as executor:
        bench = bench_of(executor)
        yield bench, bench.judge(case)


def bench_of(executor: Executor) -> Bench:
    return Bench(executor.pool, executor.target, lambda case: executor.run(case).result)
