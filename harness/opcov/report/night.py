"""A night's outcome in words, shared by the page, matrix.md and the job summary."""

from collections.abc import Iterator

from opcov.report import markup
from opcov.report.changes import verdicts
from opcov.report.terminal import counted
from opcov.results.night import NightOutcome
from opcov.results.records import CaseResult


def headline(night: NightOutcome) -> str:
    """The outcome in a few words, such as "failed: 2 regressions, incomplete"."""
    if not night.failed:
        accepted = counted(len(night.accepted), "regression")
        return f"passed: {accepted} accepted" if night.accepted else "passed"
    targets = night.targets.values()
    reasons = [
        counted(len(night.regressions), "regression") if night.regressions else "",
        f"{len(night.below_baseline):,} worse than expected" if night.below_baseline else "",
        "mostly untested" if any(each.mostly_untested for each in targets) else "",
        "most cases are gone" if any(each.lost_most_cases for each in targets) else "",
        "" if night.complete else "incomplete",
    ]
    return f"failed: {', '.join(filter(None, reasons))}"


def shortfalls(night: NightOutcome) -> Iterator[str]:
    """A sentence for each target that tested too little to pass."""
    for name, each in night.targets.items():
        if not each.cases:
            yield f"{name} has no cases."
        elif each.mostly_untested:
            yield (
                f"{name} left {each.untested:,} of {each.cases:,} cases untested "
                "(blocked, skip or invalid)."
            )
        if each.lost_most_cases:
            yield (
                f"{name} has only {each.cases:,} where the last complete night had "
                f"{each.night.previous_cases:,} cases. If that is intended, accept the night."
            )


def regression_table(cases: list[CaseResult]) -> Iterator[str]:
    """Lists regressions as Markdown."""
    return markup.table(
        ["case", "target", "was", "is", "what happened"],
        (
            [
                *map(markup.text, [case.id, case.target, " or ".join(case.regressed_from)]),
                verdicts(case),
                markup.text(case.message, 140),
            ]
            for case in cases
        ),
    )
