"""opcov run."""

from pathlib import Path
from typing import Any

import click

from opcov.cli import options
from opcov.core.files import check_replaceable


def _workers(_context: click.Context, _option: click.Parameter, value: str) -> str:
    if value not in ("auto", "logical") and not (value.isascii() and value.isdigit()):
        raise click.BadParameter("give a number, or auto")
    return value


@click.command()
@click.argument("specs", nargs=-1, metavar="[SPEC]...")
@options.out
@click.option(
    "--backend",
    "backends",
    metavar="NAME",
    multiple=True,
    help="xla (the default), inductor, export or compile:NAME. Repeat it for more columns.",
)
@options.python
@click.option(
    "--device",
    "devices",
    metavar="cpu|tpu",
    multiple=True,
    help="The XLA device (default: cpu). Give both for two columns.",
)
@click.option(
    "-n",
    "workers",
    metavar="N",
    default="auto",
    show_default=True,
    callback=_workers,
    help="Cases at a time; 0 runs without xdist.",
)
@click.option("-k", "keyword", metavar="EXPR", help="Select by id, file or tag, as pytest does.")
@click.option("-m", "--tag", "tags", metavar="EXPR", help="Select by tag alone.")
@click.option(
    "--dispatches",
    metavar="aten::NAME",
    multiple=True,
    help="Select the cases that reach this op; with no SPEC, from the catalog too.",
)
@click.option("--full", is_flag=True, help="With no SPEC: add the generated catalog.")
@click.option("--coverage", is_flag=True, help="Measure op coverage (--full does too).")
@click.option("--shard", metavar="I/N", help="Run the I-th of N equal parts.")
@options.env
@click.option("--update-expected", is_flag=True, help="Record the verdicts in the baselines.")
@click.option(
    "--isolation",
    type=click.Choice(["warm", "fresh"]),
    default="warm",
    show_default=True,
    help="fresh: a new process for every case; slower, with the same verdicts.",
)
@options.memory
@click.option(
    "--junitxml",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write a JUnit XML report.",
)
@click.option("--exit-zero", is_flag=True, help="Exit 0 if every case ran, whatever its verdict.")
@click.option("-v", "--verbose", is_flag=True, help="Print a line for each case.")
def run(
    specs: tuple[str, ...],
    out: Path,
    keyword: str | None,
    tags: str | None,
    coverage: bool,
    shard: str | None,
    update_expected: bool,
    isolation: str,
    memory: float,
    junitxml: Path | None,
    exit_zero: bool,
    verbose: bool,
    **for_launch: Any,
) -> None:
    """Run spec files or folders, and write the matrix.

    A SPEC of the form FILE::ID runs one case, or one spec. With no SPEC, runs the bundled specs,
    without the generated catalog.
    """
    from opcov.pytest_plugin.launch import launch

    if junitxml:
        check_replaceable(junitxml, b"<testsuite", "a JUnit report")
    arguments = [f"--opcov-isolation={isolation}", f"--opcov-memory={memory}"]
    arguments += ["-v" if verbose else "-q"]
    arguments += ["-k", f" {keyword}"] if keyword else []
    arguments += ["-m", f" {tags}"] if tags else []
    arguments += ["--opcov-update-expected"] if update_expected else []
    arguments += ["--opcov-coverage"] if coverage else []
    arguments += ["--opcov-exit-zero"] if exit_zero else []
    arguments += [f"--opcov-shard={shard}"] if shard is not None else []
    arguments += [f"--junitxml={junitxml}"] if junitxml else []
    raise SystemExit(launch(specs, out, arguments, **for_launch))
