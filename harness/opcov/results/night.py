"""Whether a night failed, and why. It is read off the results, so every report says the same."""

from dataclasses import dataclass

from opcov.core.verdicts import UNTESTED
from opcov.results.diff import direction
from opcov.results.records import CaseResult, Night, Results, worst_cases_first
from opcov.results.runs import is_whole


@dataclass(frozen=True)
class TargetOutcome:
    """How one target did in a night."""

    night: Night
    cases: int
    regressions: list[CaseResult]  # worst first, accepted or not
    below_baseline: list[CaseResult]  # worst first; this holds a first night, and new cases
    untested: int
    mostly_untested: bool
    complete: bool

    @property
    def lost_most_cases(self) -> bool:
        """Whether most cases are gone. Those cannot regress, so the night would otherwise pass."""
        fewer = 0 < 2 * self.cases < (self.night.previous_cases or 0)
        return fewer and self.complete and not self.night.accepted

    @property
    def fit_for_reference(self) -> bool:
        return self.complete and not self.mostly_untested and not self.lost_most_cases


@dataclass(frozen=True)
class NightOutcome:
    """How a night went on all of its targets."""

    targets: dict[str, TargetOutcome]
    complete: bool

    @property
    def regressions(self) -> list[CaseResult]:
        """The regressions that fail the night."""
        return self._regressions(accepted=False)

    @property
    def accepted(self) -> list[CaseResult]:
        return self._regressions(accepted=True)

    @property
    def below_baseline(self) -> list[CaseResult]:
        return worst_cases_first(c for each in self.targets.values() for c in each.below_baseline)

    @property
    def failed(self) -> bool:
        fit = self.complete and all(each.fit_for_reference for each in self.targets.values())
        return bool(self.regressions or self.below_baseline or not fit)

    def _regressions(self, *, accepted: bool) -> list[CaseResult]:
        targets = (each for each in self.targets.values() if each.night.accepted == accepted)
        return worst_cases_first(case for each in targets for case in each.regressions)


def night_outcome(results: Results) -> NightOutcome:
    """Judges the targets that `opcov nightly` marked. A merge may have put others beside them."""
    targets = {}
    for name, target in results.targets.items():
        if target.night:
            cases = results.cases_on(name)
            targets[name] = TargetOutcome(
                night=target.night,
                cases=len(cases),
                regressions=worst_cases_first(case for case in cases if case.regressed_from),
                below_baseline=worst_cases_first(c for c in cases if direction(c) == "worse"),
                untested=sum(case.verdict in UNTESTED for case in cases),
                mostly_untested=is_mostly_untested(cases),
                complete=is_whole(results, name),
            )
    others = results.targets.keys() - targets
    only_others_lack = bool(results.missing) and results.missing.keys() <= others
    return NightOutcome(targets, complete=results.complete or only_others_lack)


def is_mostly_untested(cases: list[CaseResult]) -> bool:
    """Whether few or no cases were tested. One meant to be `invalid` counts on neither side."""
    tested = sum(case.verdict not in UNTESTED for case in cases)
    untested = sum(case.verdict in UNTESTED and not case.invalid_on_purpose for case in cases)
    return not tested or untested > tested
