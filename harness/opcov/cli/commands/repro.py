"""opcov repro."""

from pathlib import Path

import click

from opcov.backends import registry
from opcov.cli import options
from opcov.core.errors import BadInput


@click.command()
@click.argument("case")
@options.specs
@options.backend
@options.python
@options.device
@options.env
@options.memory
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
def repro(
    case: str,
    specs: tuple[Path, ...],
    backend: str,
    python: str | None,
    device: str,
    env: tuple[str, ...],
    memory: float,
    minimize: bool,
    seconds: int,
    as_issue: bool,
    runs: int | None,
) -> None:
    """Print a standalone program that exits non-zero while a case's fault is there.

    CASE is a case's id, or the name of a spec with one case. With no SPEC, it is looked for in
    all bundled specs.
    """
    from opcov.explain.reruns import examining
    from opcov.explain.standalone import USUAL_RUNS, how_often
    from opcov.repro.issue import issue
    from opcov.repro.minimize import Minimizer

    chosen = registry.select_one(device, env, backend, python)
    with examining(case, specs, chosen, memory) as (executor, judged):
        result = judged.result
        faulty = result.verdict not in ("pass", "skip", "invalid")
        if as_issue and not faulty:
            reason = f" ({result.message})" if result.message else ""
            raise BadInput(f"{result.id}: {result.verdict}{reason}; there is no bug to report")
        if as_issue and not minimize:
            judged = Minimizer(executor, judged, seconds).static()
        if minimize and faulty:
            shrunk = Minimizer(executor, judged, seconds).run()
            judged = shrunk.judged
            ending = "" if shrunk.finished else f"; stopped after {seconds} s (see --seconds)"
            click.echo(f"minimized in {shrunk.tries} tries{ending}", err=True)
            if runs is None and result.verdict == "crash":  # a small overrun may go unpunished
                runs = USUAL_RUNS
        elif minimize:
            click.echo(f"not minimized: the verdict is {result.verdict}", err=True)
        if note := how_often(executor, judged, runs):
            click.echo(note, err=True)
        source = executor.repro(judged, note)
        report = issue(executor, judged, source) if as_issue else source
        click.echo(report.encode(errors="backslashreplace"), nl=False)
