"""A night's job summary, in Markdown."""

from collections import Counter
from collections.abc import Iterator

from opcov.core.verdicts import worst_first
from opcov.nightly.night import JudgedNight
from opcov.report import changes, markup
from opcov.report.markdown import finding_lines
from opcov.report.night import headline, shortfalls
from opcov.report.terminal import one_line
from opcov.results.diff import lacks

_NO_RUNNER = (
    "**TPU: not run.** No TPU runner is configured: "
    "set the repository variable `TPU_RUNNER` to the label of one."
)


def for_terminal(night: JudgedNight) -> Iterator[str]:
    """The night in lines for a terminal."""
    yield from (one_line(note, 600) for note in night.notes)
    if night.changes.comparisons:
        yield from changes.for_terminal(night.changes)
    else:
        yield from (f"INCOMPLETE: {one_line(line, 600)}" for line in lacks(night.results))
        yield from ["no earlier complete night to compare with"] if night.results.targets else []
    yield from (one_line(line, 600) for line in shortfalls(night.outcome))
    for case in night.outcome.below_baseline[: changes.ROWS]:
        seen = f"{changes.verdicts(case)}, not {' or '.join(case.expected) or 'tested'}"
        yield one_line(f"worse than expected on {case.target}: {case.id}: {seen}", 600)
    if _has_no_tpu_runner(night):
        yield "tpu: not run, no runner is configured"


def _has_no_tpu_runner(night: JudgedNight) -> bool:
    return "tpu" in night.results.not_run and "tpu" not in night.results.missing


def render(night: JudgedNight) -> Iterator[str]:
    return changes.bounded(_sections(night))


def _sections(night: JudgedNight) -> Iterator[str]:
    results = night.results
    yield f"# Nightly {headline(night.outcome)}\n"
    yield from (f"\n{markup.text(line, 600)}\n" for line in shortfalls(night.outcome))
    if _has_no_tpu_runner(night):
        yield f"\n{_NO_RUNNER}\n"
    yield from (f"\n{markup.text(note, 600)}\n" for note in night.notes)
    yield from _counts(night)
    if night.outcome.below_baseline:
        yield f"\n## Worse than expected ({len(night.outcome.below_baseline):,})\n"
        yield from markup.table(
            ["case", "target", "baseline or `expect`", "is"],
            (
                [
                    *map(markup.text, [case.id, case.target, " or ".join(case.expected)]),
                    changes.verdicts(case),
                ]
                for case in night.outcome.below_baseline[: changes.ROWS]
            ),
        )
        yield (
            "\nIf these are here to stay, record them with `opcov run --full --update-expected`, "
            "adding `--device tpu` for the TPU's.\n"
        )
    if night.outcome.regressions:
        yield (
            "\nA regression fails every night until the case recovers, "
            "or until this workflow is run by hand with `accept`.\n"
        )
    elif night.outcome.accepted:
        yield "\nThe regressions below were accepted.\n"
    yield "\n"
    if night.changes.comparisons:
        yield from changes.as_markdown(night.changes)
    else:
        yield from (f"**Incomplete:** {markup.text(line, 600)}\n\n" for line in lacks(results))
        yield "There is no earlier complete night to compare with.\n" if results.targets else ""
    if results.findings:
        yield f"\n## Findings ({len(results.findings):,})\n\n"
        yield from finding_lines(results.findings[: changes.ROWS])


def _counts(night: JudgedNight) -> Iterator[str]:
    counts = Counter((case.target, case.verdict) for case in night.results.cases)
    shown = worst_first(verdict for _, verdict in counts)[::-1]
    if shown:
        yield from markup.table(
            ["target", *shown],
            (
                [markup.text(name), *(f"{counts[name, verdict]:,}" for verdict in shown)]
                for name in night.results.targets
            ),
        )
