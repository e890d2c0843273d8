"""opcov dispatches."""

from collections import defaultdict
from contextlib import closing
from pathlib import Path

import click

from opcov.backends import registry
from opcov.backends.base import Backend
from opcov.cli import options
from opcov.core.files import writing_to


@click.command()
@options.specs
@options.backend
@options.python
def dispatches(specs: tuple[Path, ...], backend: str, python: str | None) -> None:
    """Record which aten ops each case reaches, for `opcov run --dispatches`.

    The record goes beside the baselines. That of the bundled specs comes with them.
    """
    from opcov.engine.dispatches import DispatchRecorder
    from opcov.engine.settings import Settings
    from opcov.program.render import job_for
    from opcov.results import reach
    from opcov.results.expectations import check_updatable
    from opcov.spec import files
    from opcov.spec.loader import cases_in

    chosen = registry.select_one("cpu", (), backend, python)
    # Export has no backward mode, but shares its record with backends that do.
    modes = {*chosen.modes, *Backend.modes}
    cases = [case for case in cases_in(specs) if case.mode in modes]
    for folder in {files.home(case.origin.file) for case in cases}:
        check_updatable(folder)
    settings = Settings(backend=chosen)
    found: dict[Path, dict[str, list[str]]] = defaultdict(dict)
    with (
        closing(settings.connect()) as server,
        closing(DispatchRecorder(server, settings.memory)) as recorder,
        click.progressbar(cases, label="cases") as each_case,
    ):
        for case in each_case:
            file = reach.index_file(files.home(case.origin.file), traced=chosen.traces)
            job = job_for(case, chosen.device.tolerances, traced=chosen.traces)
            found[file][case.id] = recorder.reached(job)
    for file, reached in found.items():
        with writing_to(file):
            reach.record(file, reached)
        click.echo(f"recorded {len(reached):,} cases in {files.display(file)}")
