"""opcov repro."""

from functools import partial
from typing import Any

import click

from opcov.cli import options


@click.command()
@options.one_case
@click.option("--minimize", is_flag=True, help="Shrink shapes, sizes and statements first.")
@click.option(
    "--seconds",
    type=click.IntRange(min=1),
    default=120,
    show_default=True,
    help="When --minimize stops trying.",
)
@click.option(
    "--issue", "as_issue", is_flag=True, help="Print a bug report for the compiler's makers."
)
@click.option(
    "--runs",
    metavar="N",
    type=click.IntRange(0, 1000),
    help="Run the program N times and say how often the fault shows.  [default: 5 if flaky]",
)
def repro(minimize: bool, seconds: int, as_issue: bool, runs: int | None, **case: Any) -> None:
    """Print a standalone program that exits non-zero while a case's fault is there.

    CASE is a case's id, or the name of a spec with one case. SPEC is the file or folder that has
    it; without one, it is looked for in the bundled specs.
    """
    from opcov.explain.reruns import examining
    from opcov.repro.writing import write_repro

    say = partial(click.echo, err=True)
    with examining(**case) as (executor, judged):
        text = write_repro(
            executor, judged, say, minimize=minimize, seconds=seconds, as_issue=as_issue, runs=runs
        )
        click.echo(text.encode(errors="backslashreplace"), nl=False)
