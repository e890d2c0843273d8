"""opcov fix."""

from typing import Any

import click

from opcov.cli.commands.scan import run_settings, scan

_AS_IN_SCAN = [each for each in scan.params if each.name not in ("out", "workers")]


@click.command(params=_AS_IN_SCAN, context_settings={"allow_interspersed_args": False})
@click.option("--write", is_flag=True, help="Apply the patch to the files.")
def fix(
    write: bool, is_module: bool, script: str, arguments: tuple[str, ...], **options: Any
) -> None:
    """Print a patch that makes a program static, once runs have proven it.

    The diff goes to standard output, and all else to standard error. opcov's options come before
    SCRIPT. Exits 0 if the patched program has no problem on XLA, and 1 if some remain.
    """
    from opcov.core.errors import Exit
    from opcov.report.terminal import printable
    from opcov.scan.runs.messages import UserProgram
    from opcov.scan.runs.runner import Runner

    def say(line: str) -> None:
        click.echo("\n".join(map(printable, line.split("\n"))), err=True)

    program = UserProgram(script, arguments, is_module)
    with Runner(program, run_settings(**options), lambda line: say(f"opcov: {line}")) as runner:
        # LibCST is imported while the runner imports torch_xla.
        from opcov.fix.fixing import Fixer
        from opcov.fix.summary import summary
        from opcov.scan.scanning import limits

        runner.progress(
            "The program will run several times. No run writes your files; "
            "other effects, such as network requests, repeat."
        )
        fixed = Fixer(runner).fix()
    click.echo(fixed.diff(), nl=False)
    if write and fixed.changed:
        fixed.write()
    for line in [*summary(fixed, write), *limits(runner)]:
        say(line)
    raise SystemExit(Exit.DIFFERS if (fixed.after or fixed.before).problems else Exit.AS_EXPECTED)
