"""opcov scan."""

from pathlib import Path

import click

from opcov.cli import options


@click.command(context_settings={"allow_interspersed_args": False})
@options.out
@options.device
@click.option("-n", "workers", metavar="N", type=click.IntRange(min=0), help="Cases at a time.")
@options.env
# How opcov.scan.block hands over what it traced. SCRIPT is then the file that holds the `with`.
@click.option("--traced", type=click.Path(path_type=Path), hidden=True)
@click.argument("script")
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[ARG]...")
def scan(
    out: Path,
    device: str,
    workers: int | None,
    env: tuple[str, ...],
    traced: Path | None,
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

    if not (traced or Path(script).is_file()):
        raise BadInput(f"{script}: no such file; give the Python script to scan")
    scanner = Scanner(out, device, env, "auto" if workers is None else str(workers))
    outcome = scanner.check(traced, script) if traced else scanner.scan(script, arguments)
    for line in terminal_lines(outcome.scan, outcome.files, outcome.specs):
        click.echo(line)
    raise SystemExit(outcome.status)
