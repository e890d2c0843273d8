"""opcov scan."""

from pathlib import Path

import click

from opcov.cli import options


@click.command(context_settings={"allow_interspersed_args": False})
@options.out
@options.device
@click.option("-n", "workers", metavar="N", type=click.IntRange(min=0), help="Cases at a time.")
@options.env
@click.argument("script")
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[ARG]...")
def scan(
    out: Path,
    device: str,
    workers: int | None,
    env: tuple[str, ...],
    script: str,
    arguments: tuple[str, ...],
) -> None:
    """Find the calls of a program that meet a dynamic size, and test them on XLA.

    SCRIPT runs once in eager PyTorch, unchanged. opcov's options come before it; all that
    follows it is the script's. Exits 1 if a call does not pass or the program fails.
    """
    from opcov.core.errors import BadInput
    from opcov.report.scan import terminal_lines
    from opcov.scan.scanning import Scanner

    if not Path(script).is_file():
        raise BadInput(f"{script}: no such file; give the Python script to scan")
    outcome = Scanner(out, device, env, workers).scan(script, arguments)
    for line in terminal_lines(outcome.scan, outcome.files, outcome.specs):
        click.echo(line)
    raise SystemExit(outcome.status)
