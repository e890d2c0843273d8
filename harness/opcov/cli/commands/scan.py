"""opcov scan."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from opcov.cli import options

if TYPE_CHECKING:
    from opcov.scan.runs.runner import RunSettings


@click.command(context_settings={"allow_interspersed_args": False})
@options.out
@options.device
@click.option("-m", "is_module", is_flag=True, help="SCRIPT is a module, as in python -m.")
@click.option(
    "--steps",
    metavar="N",
    type=click.IntRange(min=1),
    help="Stop every run after N steps.  [default: 8 on XLA, and no limit in eager PyTorch]",
)
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.FloatRange(min=0, min_open=True),
    help="The limit on one step.  [default: at least 120, and more for a slow program]",
)
@click.option(
    "--memory",
    metavar="GIB",
    type=click.FloatRange(min=0, max=2**20, min_open=True),
    help="The memory cap of a run.  [default: 80% of what is free]",
)
@click.option("-n", "workers", metavar="N", type=click.IntRange(min=0), help="Cases at a time.")
@options.env
@click.argument("script")
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[ARG]...")
def scan(
    out: Path,
    device: str,
    is_module: bool,
    steps: int | None,
    timeout: float | None,
    memory: float | None,
    workers: int | None,
    env: tuple[str, ...],
    script: str,
    arguments: tuple[str, ...],
) -> None:
    """Run a program on XLA, and say whether it runs, is right and stops compiling.

    SCRIPT runs unchanged, several times; only its eager run writes files. opcov's options come
    before it, and all that follows it is the script's. Exits 1 if it has a problem on XLA.
    """
    from opcov.fix.applies import pointer
    from opcov.report.scan_terminal import terminal_lines
    from opcov.report.terminal import printable
    from opcov.scan.runs.messages import UserProgram
    from opcov.scan.scanning import Scanner

    settings = run_settings(device, env, steps, timeout, memory)
    scanner = Scanner(out, settings, bool(steps), workers, lambda line: click.echo(printable(line)))
    outcome = scanner.scan(UserProgram(script, arguments, is_module))
    for line in terminal_lines(outcome.scan, outcome.files):
        click.echo(line)
    if line := pointer(outcome.scan):
        click.echo(printable(line))
    raise SystemExit(outcome.status)


def run_settings(
    device: str,
    env: tuple[str, ...],
    steps: int | None,
    timeout: float | None,
    memory: float | None,
) -> "RunSettings":
    """From the options that `scan` and `fix` share."""
    from opcov.backends.registry import parse_env
    from opcov.backends.xla.backend import XlaBackend
    from opcov.scan.runs.runner import DEFAULT_STEPS, RunSettings

    backend = XlaBackend(XlaBackend.devices[device], parse_env(env))
    cap = int(memory * 2**30) if memory else None
    return RunSettings(backend, steps or DEFAULT_STEPS, timeout, cap)
