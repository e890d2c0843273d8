"""opcov explain."""

from pathlib import Path
from typing import Any

import click

from opcov.cli import options


@click.command()
@options.out
@options.one_case
@click.option("--no-gdb", is_flag=True, help="Take a crash's native frames from its log.")
def explain(out: Path, no_gdb: bool, **case: Any) -> None:
    """Show why a case gets its verdict: the ops, the one at fault, the graph, the native stack.

    CASE is a case's id, or the name of a spec with one case. SPEC is the file or folder that has
    it; without one, it is looked for in the bundled specs.
    """
    from opcov.explain import explanation
    from opcov.explain.reruns import examining
    from opcov.report.terminal import printable

    with examining(**case) as (executor, judged):
        for line in explanation.explain(executor, judged, out, debug=not no_gdb):
            click.echo(printable(line))
