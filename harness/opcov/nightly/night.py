"""Judges a night against the last complete one, and gives what the next night is held to."""

import http.client
import urllib.error
import urllib.request
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from opcov.core.errors import BadInput, CannotRun
from opcov.results import store
from opcov.results.diff import Diff, diff
from opcov.results.merge import merge, trend
from opcov.results.night import NightOutcome, night_outcome
from opcov.results.records import CaseResult, Night, Results, Snapshot
from opcov.results.runs import device_of

REFERENCE_FILE = "reference.json"
_NIGHTS_IN_TREND = 400  # for each device
_FETCH_SECONDS = 120


@dataclass(frozen=True)
class JudgedNight:
    results: Results
    outcome: NightOutcome
    changes: Diff
    reference: Results  # for the next night
    notes: list[str]


def fetch_reference(site: str) -> Results | None:
    """Fetches what tonight is held to, or None before the first night.

    Any doubt ends the command, since going on would erase the trend.
    """
    if not site.startswith(("https://", "http://")):
        if "://" in site or Path(site).is_file():
            raise BadInput(f"{site}: not a folder or an http(s) address")
        file = Path(site) / REFERENCE_FILE
        return store.read(file) if file.exists() else None
    url = f"{site.rstrip('/')}/{REFERENCE_FILE}"
    try:
        with urllib.request.urlopen(url, timeout=_FETCH_SECONDS) as response:
            return store.load(response, url)
    except (OSError, ValueError, http.client.HTTPException) as error:
        if isinstance(error, urllib.error.HTTPError) and error.code == 404:
            return None
        raise CannotRun(f"cannot fetch the last complete night, {url}: {error}") from None


def judge_night(
    files: list[Path],
    reference: Results | None,
    *,
    expected: Iterable[str],
    not_run: Iterable[str],
    accept: bool = False,
) -> JudgedNight:
    """Merges tonight's files, and holds them to the reference.

    `expected` and `not_run` name devices: those that must have results, and those left out.
    """
    reference = reference or Results(targets={}, cases=[])
    # A damaged shard counts as missing, so that the rest of the night is still published.
    merged = merge(files, skip_damaged=True)
    tonight = merged.results
    present = {device_of(name, target) for name, target in tonight.targets.items()}
    absent = sorted(set(expected) - present)
    tonight.missing |= dict.fromkeys(absent, "no shard arrived")
    if merged.damaged and not tonight.missing:
        # No numbered shard is lacking, so the file could have been part of any target.
        tonight.missing = dict.fromkeys(tonight.targets, f"{merged.damaged[0]} cannot be read")
    tonight.complete = tonight.complete and not tonight.missing
    tonight.not_run = sorted({*not_run, *absent} - present)
    tonight.history = _recent(trend([*reference.history, *merged.snapshots]))
    changes = diff(reference, tonight)
    _record(tonight, reference, changes, accept)
    judged = night_outcome(tonight)
    next_reference = _next_reference(reference, tonight, judged, None if accept else changes)
    return JudgedNight(tonight, judged, changes, next_reference, merged.notes)


def _record(tonight: Results, reference: Results, changes: Diff, accept: bool) -> None:
    """Writes the comparison into the results, so that reports can do without the reference."""
    tonight.nightly = True
    sizes = Counter(case.target for case in reference.cases)
    previous = {each.new: sizes[each.old] for each in changes.comparisons}
    for name, target in tonight.targets.items():
        target.night = Night(previous_cases=previous.get(name), accepted=accept)
    for case in tonight.cases:
        case.regressed_from = []  # the input may be an earlier night's output
    for change in changes.of_kind("regressed"):
        change.case.regressed_from = change.old.seen if change.old else []


def _recent(history: list[Snapshot]) -> list[Snapshot]:
    devices = {each.device for each in history}
    return trend(
        snapshot
        for device in devices
        for snapshot in [each for each in history if each.device == device][-_NIGHTS_IN_TREND:]
    )


def _next_reference(
    old: Results, tonight: Results, judged: NightOutcome, changes: Diff | None
) -> Results:
    """Makes the next night's reference, by device, so that a failed TPU does not hold up the CPU.

    A case that regressed keeps its old record. Otherwise a regression would fail one night, and
    be the standard from the next.
    """
    started = {device_of(n, t): store.seconds(t.time) for n, t in old.targets.items()}
    devices = {name: device_of(name, target) for name, target in tonight.targets.items()}
    unfit = {
        device
        for name, device in devices.items()
        if not judged.targets[name].fit_for_reference
        # An old workflow run that is run again must not turn the clock back.
        or store.seconds(tonight.targets[name].time) < started.get(device, 0)
    }
    advancing = set(devices.values()) - unfit
    kept = {n: t for n, t in old.targets.items() if device_of(n, t) not in advancing}
    taken = {n: t for n, t in tonight.targets.items() if devices[n] in advancing}
    held = {
        (change.case.target, change.case.id): change.old
        for change in (changes.of_kind("regressed") if changes else [])
        if change.old
    }
    cases = [case for case in old.cases if case.target in kept]
    cases += [
        _slim(held.get((case.target, case.id), case), case.target)
        for case in tonight.cases
        if case.target in taken
    ]
    targets = {
        n: t.model_copy(update={"op_lists": {}, "night": None}) for n, t in (kept | taken).items()
    }
    return Results(targets=targets, history=tonight.history, cases=cases)


def _slim(case: CaseResult, target: str) -> CaseResult:
    bulk = {"sizes", "log", "repro", "dispatched", "reaches", "regressed_from", "call", "inputs"}
    return CaseResult(**case.model_dump(exclude=bulk) | {"target": target})
