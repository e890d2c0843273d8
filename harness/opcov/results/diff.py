"""What changed between two sets of results."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal, get_args

from opcov.core.verdicts import DAMAGING, RIGHT, UNTESTED, Verdict, rank
from opcov.results.records import CaseResult, Results, RunSelection, Target
from opcov.results.runs import device_of, is_whole, version_of
from opcov.spec.files import SPEC_FOLDER

ChangeKind = Literal[
    "regressed", "fixed", "improved", "unsteady", "changed", "new", "gone", "not reached"
]
KINDS: tuple[ChangeKind, ...] = get_args(ChangeKind)
Direction = Literal["worse", "different", "better"]
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)


@dataclass(frozen=True)
class Change:
    kind: ChangeKind
    old: CaseResult | None
    new: CaseResult | None

    @property
    def case(self) -> CaseResult:
        latest = self.new or self.old
        assert latest is not None
        return latest


@dataclass(frozen=True)
class TargetDiff:
    """One old column against one new column."""

    old: str
    new: str
    changes: dict[ChangeKind, list[Change]]  # in the order of KINDS; none is empty
    unchanged: int
    not_selected: int  # old cases that the new run was not asked for
    notes: list[str]


@dataclass(frozen=True)
class Diff:
    """All that differs between two sets of results."""

    comparisons: list[TargetDiff]
    only_old: list[str]  # targets
    only_new: list[str]
    incomplete: list[str]  # what the new results lack

    def of_kind(self, kind: ChangeKind) -> list[Change]:
        return [change for each in self.comparisons for change in each.changes.get(kind, [])]

    @property
    def lacks_cases(self) -> bool:
        """Whether a regression could hide in what the new results do not hold."""
        return bool(self.incomplete or self.only_old or self.of_kind("gone") or self.not_selected)

    @property
    def not_selected(self) -> int:
        return sum(each.not_selected for each in self.comparisons)


def diff(old: Results, new: Results) -> Diff:
    pairs = pair(old.targets, new.targets)
    return Diff(
        comparisons=[_compare(old, before, new, after) for before, after in pairs],
        only_old=[name for name in old.targets if name not in {before for before, _ in pairs}],
        only_new=[name for name in new.targets if name not in {after for _, after in pairs}],
        incomplete=lacks(new),
    )


def lacks(results: Results) -> list[str]:
    named = [f"{name}: {what}" for name, what in results.missing.items()]
    return named or ([] if results.complete else ["the run ended before every case had run"])


def pair(old: dict[str, Target], new: dict[str, Target]) -> list[tuple[str, str]]:
    """Pairs old targets with new ones of the same backend and device.

    Equal names go first, then like chips and flags, then the newest versions.
    """

    def likeness(names: tuple[str, str]) -> tuple[object, ...]:
        before, after = old[names[0]], new[names[1]]
        alike = (before.chip == after.chip, before.flags == after.flags)
        return (
            names[0] == names[1],
            *alike,
            version_of(names[1], after),
            version_of(names[0], before),
        )

    candidates = [
        (before, after)
        for before in old
        for after in new
        if device_of(before, old[before]) == device_of(after, new[after])
        and old[before].backend == new[after].backend
    ]
    partner: dict[str, str] = {}
    for before, after in sorted(candidates, key=likeness, reverse=True):
        if after not in partner and before not in partner.values():
            partner[after] = before
    return [(partner[after], after) for after in new if after in partner]


def classify(old: CaseResult, new: CaseResult) -> ChangeKind | None:
    """Names how a case has changed, if it has. docs/results.md has these rules as a table."""
    before, after = set(old.seen), set(new.seen)
    if before == after:
        values_were_compared = old.compare not in (None, "shape")
        return "changed" if values_were_compared and new.passes_on_shape_only else None
    if new.invalid_on_purpose:
        return "changed"
    if after < before or _varies_as_before(old, new):
        return "unsteady"
    return judge_change(before, after)


def _varies_as_before(old: CaseResult, new: CaseResult) -> bool:
    """Whether the change is among what a case that damages memory is known to give by luck."""
    both = {*old.seen, *new.seen}
    if both == {"crash", "wrong"} and (new.flaky or both <= set(new.expected)):
        return True
    return both <= set(old.expected) and bool(both & DAMAGING) and not both & UNTESTED


def judge_change(before: set[Verdict], after: set[Verdict]) -> ChangeKind:
    gained = after - before
    if "invalid" in gained or (gained & UNTESTED and before & RIGHT):
        return "regressed"
    if after == {"pass"}:
        return "fixed"
    # The order of verdicts ranks what an op did; it says nothing of an op that was not tested.
    was, now = (sorted(map(rank, each - UNTESTED)) for each in (before, after))
    if not was or not now:
        return "improved" if after <= RIGHT else "changed"
    if now[0] < was[0]:
        return "regressed"
    return "improved" if now[0] > was[0] and now[-1] >= was[-1] else "changed"


def direction(case: CaseResult) -> Direction | None:
    """How a case differs from its baseline or its `expect`, if it does."""
    if case.as_expected:
        return None
    seen = set(case.seen)
    kind = judge_change(set(case.expected), seen)
    if kind == "regressed" or "invalid" in seen:
        return "worse"
    return "different" if kind == "changed" else "better"


def _compare(old: Results, before: str, new: Results, after: str) -> TargetDiff:
    earlier = {case.id: case for case in old.cases_on(before)}
    found: dict[ChangeKind, list[Change]] = defaultdict(list)
    unchanged = 0
    renamed: dict[str, str] = {}  # files, known by the cases that both runs have
    for case in new.cases_on(after):
        was = earlier.pop(case.id, None)
        if was:
            renamed[was.file] = case.file
        if kind := classify(was, case) if was else "new":
            found[kind].append(Change(kind, was, case))
        else:
            unchanged += 1
    absent: ChangeKind = "gone" if is_whole(new, after) else "not reached"
    asked = (old.targets[before].selection, new.targets[after].selection)
    lacking = {case.file for case in earlier.values()}
    covered = {file for file in lacking if _covers(*asked, renamed.get(file, file))}
    found[absent] = [Change(absent, c, None) for c in earlier.values() if c.file in covered]
    changes = {k: sorted(found[k], key=lambda c: c.case.sort_key) for k in KINDS if found[k]}
    notes = _differences(old.targets[before], new.targets[after])
    if not is_whole(old, before):
        notes.append("the old results are incomplete: a case listed as new may not be")
    return TargetDiff(before, after, changes, unchanged, len(earlier) - len(found[absent]), notes)


def _covers(old: RunSelection | None, new: RunSelection | None, file: str) -> bool:
    """Whether the new run would have run all of this file's cases, had they been there."""
    if new is None or file in new.whole:
        return True
    if any(map(PurePosixPath(file).is_relative_to, new.partial)):
        return False
    # The new run did not come across the file. It was removed, if that run looked in its place.
    return set(old.paths if old else [SPEC_FOLDER]) <= set(new.paths)


def _differences(old: Target, new: Target) -> list[str]:
    """What else changed, and so may explain the verdicts."""
    noted = {"torch", "cxx", "libtpu", "opcov", "matmul_precision"}
    before, after = (
        each.model_dump(include=noted, exclude_defaults=True) | each.flags for each in (old, new)
    )
    return [
        f"{key}: {before.get(key, 'unset')} -> {after.get(key, 'unset')}"
        for key in before | after
        if before.get(key) != after.get(key)
    ]
