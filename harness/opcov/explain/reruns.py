"""Runs a judged case again in the ways that `opcov explain` and `opcov repro` need."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from opcov.backends import registry
from opcov.core.errors import BadInput
from opcov.core.jobs import Sizes
from opcov.engine.executor import Executor, JudgedCase
from opcov.engine.settings import Settings
from opcov.explain.lookup import find_case
from opcov.isolation.worker import Reply
from opcov.spec import files
from opcov.spec.loader import load

_LEAST_SECONDS = 60


@contextmanager
def examining(
    query: str,
    specs: Sequence[Path],
    backend: str,
    python: str | None,
    device: str,
    env: Sequence[str],
    memory: float,
) -> Iterator[tuple[Executor, JudgedCase]]:
    """Finds the case that a user has named, and judges it. `memory` is in GiB."""
    chosen = registry.select_one(device, env, backend, python)
    case = find_case(query, load(files.find(specs, full=True)))
    if case.mode not in chosen.modes:
        modes = " and ".join(chosen.modes)
        raise BadInput(f"{case.id} has no run on {chosen.name}, which takes the modes {modes}")
    with closing(Executor(Settings(backend=chosen, memory=int(memory * 2**30)))) as executor:
        yield executor, executor.run(case)


def run_task(executor: Executor, task: str, payload: object, timeout: float) -> Reply:
    """Runs a task in a process that does nothing else."""
    executor.pool.retire()  # a chip serves one process at a time
    with executor.pool.start() as worker:
        return worker.call(task, payload, timeout)


def time_limit(judged: JudgedCase) -> float:
    """The seconds that a watched run gets. Watching slows it, which must not pass for a hang."""
    usual = judged.job.timeout
    return usual if judged.seen.event == "hung" else max(_LEAST_SECONDS, 3 * usual)


def written_inputs(judged: JudgedCase) -> list[int]:
    """The positions of the inputs that the op writes to."""
    names = enumerate(judged.job.program.input_names)
    return [position for position, name in names if f"input {name}" in judged.seen.outputs.by_path]


def rerun(
    executor: Executor,
    judged: JudgedCase,
    task: str,
    *arguments: object,
    sizes: Sizes | None = None,
) -> Reply:
    """Gives one of the backend's tasks the run that failed, or a run at other `sizes`."""
    seen = judged.seen
    point = next(point for point in judged.job.points if point.sizes == (sizes or seen.sizes))
    job = replace(
        judged.job,
        points=(replace(point, pads=(point.pads[0] if sizes else seen.pad,)),),
        control="producer" if judged.result.verdict == "blocked" else None,
    )
    return run_task(executor, executor.backend.task(task), (job, *arguments), time_limit(judged))
