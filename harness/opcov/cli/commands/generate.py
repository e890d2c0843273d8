"""opcov generate."""

from pathlib import Path

import click

from opcov.core.errors import CannotRun
from opcov.core.files import check_writable


@click.command()
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="Folder for the specs. An earlier run's unedited files are replaced; others are kept.",
)
@click.option("-v", "--verbose", is_flag=True, help="List the variants that eager PyTorch refused.")
def generate(out: Path, verbose: bool) -> None:
    """Write specs from PyTorch's OpInfo table."""
    check_writable(out)
    try:
        from opcov.generate import build, opinfo, writer
    except ModuleNotFoundError as error:
        raise CannotRun(f"generating needs {error.name}: pip install '.[generate]'") from None
    from opcov.generate import aten_recipes
    from opcov.spec.model import Spec

    catalog = build.build(opinfo.read())
    files = catalog.files | aten_recipes.files()
    for file in writer.write(files, out):
        click.echo(f"kept {file}: it is an edited or renamed copy of a generated file")
    for name, reason in catalog.refused.items() if verbose else ():
        click.echo(f"refused {name} {reason}")
    for name, reason in catalog.left_out.items():
        click.echo(f"left out {name}: {reason}")
    specs = [Spec.model_validate(spec) for file in files.values() for spec in file.values()]
    ops, cases = {spec.op for spec in specs}, sum(spec.case_count for spec in specs)
    click.echo(f"{len(ops):,} ops, {cases:,} cases in {len(files)} files under {out}")
