"""Arguments and options that several commands share."""

from collections.abc import Callable
from pathlib import Path

import click

from opcov.backends.xla.devices import DEVICES

specs = click.argument("specs", nargs=-1, type=click.Path(path_type=Path), metavar="[SPEC]...")
out = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="report",
    show_default=True,
    help="Folder for the outputs.",
)
device = click.option(
    "--device",
    type=click.Choice(list(DEVICES), case_sensitive=False),
    default="cpu",
    show_default=True,
    help="The XLA device.",
)
backend = click.option(
    "--backend",
    metavar="NAME",
    default="xla",
    show_default=True,
    help="xla, inductor, export or compile:NAME.",
)
python = click.option(
    "--python", metavar="PATH", help="Run the cases in this interpreter, with its torch."
)
env = click.option(
    "--env", metavar="K=V", multiple=True, help="A variable for the child processes."
)
memory = click.option(
    "--memory",
    metavar="GIB",
    type=click.FloatRange(0, 2**20, min_open=True),
    default=4.0,
    show_default=True,
    help="What a case may allocate.",
)


def one_case(command: Callable[..., None]) -> Callable[..., None]:
    """Adds what names a case and where it runs. These are the parameters of `examining`."""
    case = click.argument("query", metavar="CASE")
    return case(specs(backend(python(device(env(memory(command)))))))
