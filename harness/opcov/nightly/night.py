"""Judges a night against the last complete one, and gives what the next night is held to."""

import http.client
import urllib.error
import urllib.request
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from opcov.core.errors import BadInput, CannotRun
from opcov.results import store
from opcov.results.diff import Diff, diff, judge_change
from opcov.results.merge import merge, trend
from opcov.results.records import CaseResult, Results, Snapshot
from opcov.results.runs import device_of, is_whole, outcome

REFERENCE_FILE = "reference.json"
_NIGHTS_IN_TREND = 400  # for each device
_FETCH_SECONDS = 120


@dataclass(frozen=True)
class Night:
    results: Results
    changes: Diff
    below_baseline: list[CaseResult]
    reference: Results  # for the next night
    notes: list[str]
    accepted: bool

    @property
    def regressions(self) -> int:
        return 0 if self.accepted else len(self.changes.of_kind("regressed"))

    @property
    def failed(self) -> bool:
        return bool(self.regressions or self.below_baseline or not self.results.complete)


def fetch_reference(site: str) -> Results | None:
    """None before the first night. Any doubt ends the command: going on would erase the trend."""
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
) -> Night:
    """`expected` and `not_run` name devices: those that must have results, and those left out."""
    reference = reference or Results(targets={}, cases=[])
    # A damaged shard counts as missing, so that the rest of the night is still published.
    merged = merge(files, skip_damaged=True)
    tonight = merged.results
    present = {device_of(name, target) for name, target in tonight.targets.items()}
    absent = sorted(set(expected) - present)
    tonight.missing |= dict.fromkeys(absent, "no shard arrived")
    tonight.complete = tonight.complete and not absent
    tonight.not_run = sorted({*not_run, *absent} - present)
    tonight.history = _recent(trend([*reference.history, *merged.snapshots]))
    changes = diff(reference, tonight)
    return Night(
        results=tonight,
        changes=changes,
        below_baseline=[case for case in tonight.cases if _is_below_baseline(case)],
        reference=_next_reference(reference, tonight, None if accept else changes),
        notes=merged.notes,
        accepted=accept,
    )


def _recent(history: list[Snapshot]) -> list[Snapshot]:
    devices = {each.device for each in history}
    return trend(
        snapshot
        for device in devices
        for snapshot in [each for each in history if each.device == device][-_NIGHTS_IN_TREND:]
    )


def _is_below_baseline(case: CaseResult) -> bool:
    """Holds the first night, and cases that the last complete night did not have."""
    if case.as_expected:
        return False
    seen = set(outcome(case))
    return "invalid" in seen or judge_change(set(case.expected), seen) == "regressed"


def _next_reference(old: Results, tonight: Results, changes: Diff | None) -> Results:
    """Device by device, so that a TPU that is down does not hold the CPU back.

    A case that regressed keeps its old record. Otherwise a regression would fail one night, and
    be the standard from the next.
    """
    started = {device_of(n, t): store.seconds(t.time) for n, t in old.targets.items()}
    devices = {name: device_of(name, target) for name, target in tonight.targets.items()}
    unfit = {
        device
        for name, device in devices.items()
        if not is_whole(tonight, name)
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
    targets = {n: t.model_copy(update={"op_lists": {}}) for n, t in (kept | taken).items()}
    return Results(targets=targets, history=tonight.history, cases=cases)


def _slim(case: CaseResult, target: str) -> CaseResult:
    bulk = {"sizes": [], "log": "", "repro": "", "dispatched": []}
    return case.model_copy(update={"target": target, **bulk})
