"""opcov explain."""

from pathlib import Path

import click

from opcov.backends import registry
from opcov.cli import options


@click.command()
@click.argument("case")
@options.specs
@options.out
@options.backend
@options.python
@options.device
@options.env
@options.memory
@click.option("--no-gdb", is_flag=True, help="Take a crash's native frames from its log.")
def explain(
    case: str,
    specs: tuple[Path, ...],
    out: Path,
    backend: str,
    python: str | None,
    device: str,
    env: tuple[str, ...],
    memory: float,
    no_gdb: bool,
) -> None:
    """Show why a case gets its verdict: the ops, the one at fault, the graph, the native stack.

    CASE is a case's id, or the name of a spec with one case. With no SPEC, it is looked for in
    all bundled specs.
    """
    from opcov.explain import explanation
    from opcov.explain.reruns import examining
    from opcov.report.terminal import printable

    chosen = registry.select_one(device, env, backend, python)
    with examining(case, specs, chosen, memory) as (executor, judged):
        for line in explanation.explain(executor, judged, out, debug=not no_gdb):
            click.echo(printable(line))
