"""opcov report."""

from pathlib import Path

import click

from opcov.cli import options
from opcov.core.files import writing_to


@click.command()
@click.argument("results", nargs=-1, required=True, type=click.Path(path_type=Path))
@options.out
def report(results: tuple[Path, ...], out: Path) -> None:
    """Merge shards, devices and versions into one report.

    RESULTS are results.json files, or folders that hold them. Each column shows its target's
    newest run; older runs make the trend.
    """
    from opcov.report.outputs import check_outputs, write_outputs
    from opcov.report.terminal import counted, printable
    from opcov.results import store
    from opcov.results.diff import lacks
    from opcov.results.merge import merge

    check_outputs(out)
    merged = merge(store.locate(results))
    with writing_to(out):
        written = write_outputs(merged.results, out)
    warnings = [f"note: {note}" for note in merged.notes]
    warnings += [f"INCOMPLETE: {line}" for line in lacks(merged.results)]
    for line in warnings:
        click.echo(printable(line), err=True)
    for name in merged.results.targets:
        click.echo(printable(f"{name}: {counted(len(merged.results.cases_on(name)), 'case')}"))
    click.echo(printable(f"wrote {', '.join(map(str, written))}"))
