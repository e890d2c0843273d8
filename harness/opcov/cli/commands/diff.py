"""opcov diff."""

from pathlib import Path

import click

from opcov.core.errors import BadInput, Exit


@click.command()
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
@click.option("--markdown", is_flag=True, help="Print Markdown that fits a job summary.")
@click.option("--all", "everything", is_flag=True, help="Cut no list short.")
@click.option("--strict", is_flag=True, help="Also exit 1 if NEW is incomplete or lacks cases.")
def diff(old: Path, new: Path, markdown: bool, everything: bool, strict: bool) -> None:
    """Show what regressed, what was fixed, and what is new or gone.

    OLD and NEW are results.json files, or folders that hold them. Targets are paired by backend
    and device, so this compares releases as well as nights. Exits 1 on a regression.
    """
    from opcov.report import changes
    from opcov.report.terminal import printable
    from opcov.results import store
    from opcov.results.diff import diff as compare
    from opcov.results.merge import merge

    before, after = (merge(store.locate([path])) for path in (old, new))
    found = compare(before.results, after.results)
    if not found.comparisons:
        names = [", ".join(targets) or "no target" for targets in (found.only_old, found.only_new)]
        raise BadInput(
            f"no backend and device in common: {old} has {names[0]}, and {new} has {names[1]}"
        )
    for note in [*before.notes, *after.notes]:
        click.echo(printable(f"note: {note}"), err=True)
    if markdown:
        click.echo("".join(changes.as_markdown(found, everything=everything)), nl=False)
    else:
        click.echo("\n".join(changes.for_terminal(found, everything=everything)))
    if found.of_kind("regressed") or (strict and found.lacks_cases):
        raise SystemExit(Exit.DIFFERS)
