"""opcov nightly."""

from pathlib import Path

import click

from opcov.cli import options
from opcov.core.errors import Exit
from opcov.core.files import writing_to


@click.command()
@click.argument("shards", type=click.Path(file_okay=False, path_type=Path))
@options.out
@click.option(
    "--previous",
    metavar="URL|DIR",
    default="",
    help="Where the previous night's --out is published. Empty starts afresh.",
)
@click.option(
    "--tpu-runner",
    metavar="LABEL",
    default="",
    help="If not empty, TPU results must be among the shards.",
)
@click.option(
    "--expect",
    metavar="NAME",
    multiple=True,
    help="A further backend whose results must be among the shards, such as inductor.",
)
@click.option(
    "--accept",
    is_flag=True,
    envvar="OPCOV_ACCEPT",
    show_envvar=True,
    help="Take tonight's regressions as the new standard.",
)
@click.option(
    "--summary",
    type=click.Path(dir_okay=False, path_type=Path),
    envvar="GITHUB_STEP_SUMMARY",
    show_envvar=True,
    help="A file to which the Markdown summary is appended.",
)
def nightly(
    shards: Path,
    out: Path,
    previous: str,
    tpu_runner: str,
    expect: tuple[str, ...],
    accept: bool,
    summary: Path | None,
) -> None:
    """Merge a night's shards, compare, and write the site.

    SHARDS is a folder with the results.json of each shard below it. Exits 1, after writing
    everything, if a case regressed or is worse than expected, a shard is missing, or most of a
    target's cases were not tested.
    """
    from opcov.nightly import summary as night_summary
    from opcov.nightly.night import REFERENCE_FILE, fetch_reference, judge_night
    from opcov.report.night import headline
    from opcov.report.outputs import check_outputs, write_outputs
    from opcov.report.terminal import printable
    from opcov.results import store

    check_outputs(out, ["summary.md", REFERENCE_FILE])
    night = judge_night(
        store.within(shards),
        fetch_reference(previous) if previous else None,
        expected=["cpu", *(["tpu"] if tpu_runner else []), *expect],
        not_run=[] if tpu_runner else ["tpu"],
        accept=accept,
    )
    text = "".join(night_summary.render(night))
    with writing_to(out):
        # The reference comes last: the workflow publishes a site only if it has one.
        others = {"summary.md": iter([text]), REFERENCE_FILE: store.serialise(night.reference)}
        write_outputs(night.results, out, others)
    if summary:
        with writing_to(summary), summary.open("a", encoding="utf-8") as stream:
            stream.write(text)
    for line in night_summary.for_terminal(night):
        click.echo(line)
    click.echo(printable(f"nightly {headline(night.outcome)}; see {out / 'summary.md'}"))
    if night.outcome.failed:
        raise SystemExit(Exit.DIFFERS)
