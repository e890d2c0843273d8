"""Joins results files: shards into runs, targets into columns, and older runs into a trend."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from opcov.core.errors import BadInput
from opcov.core.facts import Finding
from opcov.results import store
from opcov.results.records import CaseResult, Results, RunSelection, Snapshot, Target
from opcov.results.runs import (
    WINDOW_SECONDS,
    Run,
    RunPart,
    device_of,
    parts_of,
    split_into_runs,
    version_of,
    without_build,
)

_DAY_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Merged:
    results: Results
    snapshots: list[Snapshot]  # of its columns
    notes: list[str]  # each choice that the files did not settle themselves
    damaged: list[Path]  # the files that were left out


def merge(files: Iterable[Path], *, skip_damaged: bool = False) -> Merged:
    """Merges files, in any order, so that each column holds its target's newest run alone."""
    notes = []
    damaged = []
    heads: dict[Path, Results] = {}
    parts: list[RunPart] = []
    for file in sorted(files):
        try:
            heads[file] = store.read(file)
        except BadInput as error:
            if not skip_damaged:
                raise
            notes.append(f"left out {error}")
            damaged.append(file)
            continue
        parts += parts_of(heads[file], file)
        heads[file].cases = []
        _drop_old_cases(parts)
    columns = {name: split_into_runs(name, ours) for name, ours in sorted(_columns(parts).items())}
    latest = [runs[-1] for runs in columns.values()]
    earlier_builds = [run for run in latest if any(_succeeds(other, run) for other in latest)]
    newest = sorted((run for run in latest if run not in earlier_builds), key=_column_order)

    shown = {part.file for run in newest for part in run.parts}
    current = [head for file, head in heads.items() if file in shown or not head.targets]
    devices = {device_of(run.name, run.target) for run in newest}
    absent = {
        device: what
        for head in current
        for device, what in head.missing.items()
        if device not in head.targets and device not in devices
    }
    missing = {run.name: run.missing for run in newest if run.missing} | absent
    carried = [snapshot for head in heads.values() for snapshot in head.history]
    dated = carried or earlier_builds or any(len(runs) > 1 for runs in columns.values())
    ours = (run.snapshot() for runs in columns.values() for run in runs)
    results = Results(
        complete=not missing and all(head.complete for head in current if not head.targets),
        nightly=any(head.nightly for head in current),
        missing=missing,
        targets={run.name: _target(run) for run in newest},
        not_run=sorted({device for head in current for device in head.not_run} - devices),
        history=trend([*carried, *ours]) if dated else [],
        scan=next((head.scan for head in current if head.scan), None),
        findings=list(dict.fromkeys(_findings(heads, newest))),
        cases=[case for run in newest for case in _cases(run)],
    )
    notes += [note for run in newest for note in _notes(columns[run.name])]
    if earlier_builds:
        names = ", ".join(run.name for run in earlier_builds)
        notes.append(f"a later build has the column, so these are only in the trend: {names}")
    return Merged(results, [run.snapshot() for run in newest], notes, damaged)


def trend(snapshots: Iterable[Snapshot]) -> list[Snapshot]:
    """Orders snapshots, oldest first. Of two for one target and time, the later listed stands."""
    by_time = {(store.seconds(each.time), each.target): each for each in snapshots}
    points = [by_time[key] for key in sorted(by_time)]
    return [
        point
        for point in points
        if point.complete or not any(_repairs(other, point) for other in points)
    ]


def _repairs(other: Snapshot, broken: Snapshot) -> bool:
    """Whether `other` is the same run with a shard run again, which can move the run's time."""
    if other.target != broken.target:
        return False
    delay = store.seconds(other.time) - store.seconds(broken.time)
    if other.run and broken.run:
        return other.run == broken.run and (other.complete or delay > 0)
    return 0 < delay <= WINDOW_SECONDS


def _succeeds(later: Run, earlier: Run) -> bool:
    """Whether both are source builds, and differ only in that `later` is of a later night."""
    first, second = earlier.parts[-1], later.parts[-1]
    days = {part.started // _DAY_SECONDS for part in (first, second)}
    apart = second.started - first.started > WINDOW_SECONDS and len(days) > 1
    return apart and _series(first) == _series(second)


def _findings(heads: dict[Path, Results], shown: list[Run]) -> Iterator[Finding]:
    """The findings, under the name of their column. Older files do not say their target."""
    for run in shown:
        for part in run.parts:
            head = heads[part.file]
            only = part.name if len(head.targets) == 1 else None
            for finding in head.findings:
                if (finding.target or only) == part.name:
                    yield replace(finding, target=run.name)
                elif not finding.target:
                    yield finding


def _drop_old_cases(parts: list[RunPart]) -> None:
    """Frees the cases of runs that seem superseded. A wrong guess costs only a reread.

    A month of nights then takes little more memory than two.
    """
    held = [part for part in parts if part.cases is not None]
    last = {_series(part): part for part in sorted(held, key=lambda part: part.started)}
    for part in held:
        newest = last[_series(part)]
        labelled_alike = part.target.run and part.target.run == newest.target.run
        if newest.started - part.started > WINDOW_SECONDS and not labelled_alike:
            part.cases = None


def _kind(part: RunPart) -> tuple[str, frozenset[tuple[str, str]]]:
    return part.name, frozenset(part.target.flags.items())


def _series(part: RunPart) -> tuple[str, frozenset[tuple[str, str]]]:
    """As `_kind`, but the same for all source builds."""
    name, flags = _kind(part)
    return without_build(name), flags


def _columns(parts: list[RunPart]) -> dict[str, list[RunPart]]:
    """Sorts parts into columns. Other flags give other verdicts, and so a column of their own."""
    common: dict[str, frozenset[tuple[str, str]]] = {}
    for name, flags in map(_kind, parts):
        common[name] = common.get(name, flags) & flags
    columns = defaultdict(list)
    for part in parts:
        name, flags = _kind(part)
        columns[" ".join([name, *map("=".join, sorted(flags - common[name]))])].append(part)
    return columns


def _column_order(run: Run) -> tuple[object, ...]:
    return device_of(run.name, run.target), run.target.chip or "", version_of(run.name, run.target)


def _target(run: Run) -> Target:
    targets = [part.target for part in run.parts]
    joined = {
        "op_lists": {name: ops for each in targets for name, ops in each.op_lists.items()},
        "starts": sum(each.starts for each in targets),
        "start_seconds": sum(each.start_seconds for each in targets),
        "selection": _selection([each.selection for each in targets]),
    }
    return run.target.model_copy(update=joined)


def _selection(parts: list[RunSelection | None]) -> RunSelection | None:
    known = [each for each in parts if each]
    if len(known) < len(parts):
        return None
    joined = {
        field: sorted({name for each in known for name in getattr(each, field)})
        for field in ("paths", "whole", "partial")
    }
    return known[0].model_copy(update=joined)


def _cases(run: Run) -> list[CaseResult]:
    by_id = {case.id: case for part in run.parts for case in part.records()}
    for case in by_id.values():
        if case.target != run.name:
            case.target = run.name
    return [by_id[id_] for id_ in sorted(by_id)]


def _notes(runs: list[Run]) -> Iterator[str]:
    *older, newest = runs
    name, first, last = newest.name, newest.parts[0], newest.parts[-1]
    if name != first.name:
        yield f"{name} is a column of its own: its flags differ from another run of {first.name}"
    if not newest.target.run and first.started != last.started:
        yield (
            f"{name}: {len(newest.parts)} files that started from {first.target.time} to "
            f"{last.target.time} are taken as one run; set OPCOV_RUN when running to make sure"
        )
    if older:
        before = older[-1].outcomes
        differing = sorted(
            id_ for id_, got in newest.outcomes.items() if before.get(id_, got) != got
        )
        example = f" (such as {differing[0]})" if differing else ""
        lacking = len(before.keys() - newest.outcomes)
        yield (
            f"{name}: the matrix shows the newest of {len(runs)} runs ({first.file}); the others "
            f"are only in the trend. Of the cases in the run before ({older[-1].parts[0].file}), "
            f"it disagrees on {len(differing):,}{example} and lacks {lacking:,}"
        )
