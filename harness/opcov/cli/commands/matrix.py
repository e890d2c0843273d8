"""opcov matrix."""

from pathlib import Path

import click

from opcov.cli import options
from opcov.core.errors import BadInput, Exit
from opcov.core.files import check_replaceable, reading, write_atomically, writing_to


@click.command()
@options.specs
@click.option("--write", is_flag=True, help="Write the list to the file, not to the terminal.")
@click.option("--check", is_flag=True, help="Exit 1 if the file differs from the list.")
@click.option(
    "--file",
    type=click.Path(dir_okay=False, path_type=Path),
    default="docs/matrix.md",
    show_default=True,
    help="For --write and --check.",
)
def matrix(specs: tuple[Path, ...], write: bool, check: bool, file: Path) -> None:
    """List each op's recorded verdicts, as Markdown.

    Reads the specs and their baselines, and runs nothing. With no SPEC, lists all bundled specs.
    """
    from opcov.report.op_list import render
    from opcov.spec.loader import cases_in

    if write and check:
        raise click.UsageError("give --write or --check, not both")
    cases = cases_in(specs)
    if not cases:
        raise BadInput("there are no specs to list")
    page = "".join(render(cases))
    if write:
        check_replaceable(file, b"`opcov matrix` writes this page", "a list that opcov wrote")
        with writing_to(file):
            write_atomically({file: [page]})
        click.echo(f"wrote {file}")
    elif check:
        with reading(file):
            stale = file.read_bytes() != page.encode()
        if stale:
            fix = "run this again with --write"
            click.echo(f"{file} does not match the specs and baselines; {fix}")
            raise SystemExit(Exit.DIFFERS)
        click.echo(f"{file} matches the specs and baselines")
    else:
        click.echo(page, nl=False)
