"""opcov matrix."""

from pathlib import Path

import click

from opcov.cli import options
from opcov.core.errors import BadInput, Exit
from opcov.core.files import check_replaceable, write_atomically, writing_to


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
    from opcov.spec.cases import expand
    from opcov.spec.files import find
    from opcov.spec.loader import load

    if write and check:
        raise click.UsageError("give --write or --check, not both")
    cases = [case for origin in load(find(specs, full=True)) for case in expand(origin)]
    if not cases:
        raise BadInput("there are no specs to list")
    page = "".join(render(cases))
    if write:
        check_replaceable(file, b"`opcov matrix` writes this page", "a list that opcov wrote")
        with writing_to(file):
            write_atomically({file: [page]})
    try:
        stale = check and file.read_bytes() != page.encode()
    except OSError as error:
        raise BadInput(f"{file}: cannot be read: {error.strerror}") from None
    if stale:
        click.echo(f"{file} does not match the specs and baselines; run this again with --write")
        raise SystemExit(Exit.DIFFERS)
    if write or check:
        click.echo(f"wrote {file}" if write else f"{file} matches the specs and baselines")
    else:
        click.echo(page, nl=False)
