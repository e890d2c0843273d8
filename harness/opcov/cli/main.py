"""The `opcov` command."""

import importlib
import pkgutil
from typing import Any

import click

from opcov import __version__
from opcov.cli import commands
from opcov.core.errors import Exit, OpcovError


class _Commands(click.Group):
    """Each module of opcov.cli.commands holds the command of its name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command = getattr(importlib.import_module(f"{commands.__name__}.{cmd_name}"), cmd_name)
        assert isinstance(command, click.Command)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OpcovError as error:
            from opcov.report.terminal import printable

            click.echo(printable(str(error)), err=True)
            raise SystemExit(error.exit_code) from None
        except KeyboardInterrupt:
            raise SystemExit(Exit.INTERRUPTED) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def main() -> None:
    """What does a PyTorch compiler do with an op when an input's size depends on data?

    \b
    Exit status: 0 all as expected, 1 a verdict differs, 2 bad input,
    3 the installation or the device cannot run cases, 130 interrupted.
    """
