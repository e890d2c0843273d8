"""What verdict a case should get: its spec's `expect`, else its baseline, else pass."""

import fcntl
import json
import os
import re
import sysconfig
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from opcov.core.errors import BadInput
from opcov.core.files import check_writable, reading, write_atomically
from opcov.core.verdicts import Verdict, worst_first
from opcov.results.records import CaseResult, Target
from opcov.spec.cases import Case
from opcov.spec.files import BASELINE_FOLDER, display, home

Baseline = dict[str, list[Verdict]]
Release = tuple[int, int]

_STORED = TypeAdapter(dict[str, Verdict | list[Verdict]])
# Reading or writing past a buffer gives any of these, by the luck of the heap.
_MEMORY_DAMAGE = {"crash", "wrong", "error"}


@dataclass(frozen=True)
class Expectation:
    allowed: list[Verdict]
    # "cpu": the case has never run on this device, and `allowed` is only what the CPU gives.
    source: Literal["expect", "baseline", "default", "cpu"]


def release(version: str) -> Release:
    major, minor = re.findall(r"\d+", version)[:2]
    return int(major), int(minor)


def baseline_file(folder: Path, target: Target) -> Path:
    major, minor = release(target.version)
    return folder / BASELINE_FOLDER / f"{target.device}-{major}.{minor}.json"


def baseline_files(folder: Path, device: str) -> dict[Release, Path]:
    files = sorted((folder / BASELINE_FOLDER).glob(f"{device}-*.json"))
    return {
        release(v): f for f in files if re.fullmatch(r"\d+\.\d+", v := f.stem[len(device) + 1 :])
    }


def read_baseline(file: Path) -> Baseline:
    try:
        with reading(display(file)):
            stored = _STORED.validate_python(json.loads(file.read_bytes()))
    except ValidationError as error:
        first = error.errors()[0]
        problem = f"{first['input']!r:.60} is not a verdict, or a mapping of ids to verdicts"
        raise BadInput(f"{display(file)}: {problem}; restore the file or correct it") from None
    except ValueError as error:
        line = getattr(error, "lineno", 1)
        fix = "restore the file, or finish its merge"
        raise BadInput(f"{display(file)}:{line}: not valid JSON; {fix}") from None
    return {case: [v] if isinstance(v, str) else v for case, v in stored.items()}


class Expectations:
    """Gives the expectation of each case on one target."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.notices: list[str] = []
        self._baselines: dict[Path, dict[Release, Baseline]] = {}
        on_cpu = target.model_copy(update={"device": "cpu"})
        on_xla = bool(target.torch_xla)
        self._xla_cpu: Expectations = self if target.device == "cpu" else Expectations(on_cpu)
        self._cpu = self._xla_cpu if on_xla and target.device != "cpu" else None
        major, minor = release(target.version)
        exact = target.version.partition("+")[0]
        versions = [exact, f"{major}.{minor}"]
        self._scopes = [*(f"{target.device}-{v}" for v in versions), *versions, target.device, ""]
        if not on_xla:  # a scope with no name speaks of XLA alone
            self._scopes = [scope for scope in self._scopes if scope.startswith(target.device)]

    def of(self, case: Case) -> Expectation:
        for scope in self._scopes:
            if scope in case.spec.expect:
                return Expectation(worst_first(case.spec.expect[scope]), "expect")
        for baseline in self._beside(case).values():
            if allowed := baseline.get(case.id):
                return Expectation(allowed, "baseline")
        if self._cpu:
            return Expectation(self._cpu.of(case).allowed, "cpu")
        return Expectation(["pass"], "default")

    def ran_only_on(self, case: Case) -> Literal["a newer torch", "an older torch"] | None:
        """Whether only other releases have run the case, going by the baselines of XLA:CPU.

        Only other backends run on releases that are newer than those.
        """
        baselines, ours = self._xla_cpu._beside(case), release(self.target.version)
        ran_on = [each for each, baseline in baselines.items() if case.id in baseline]
        if ran_on and min(ran_on) > ours:
            return "a newer torch"
        left_behind = ran_on and max(baselines) < ours and not self.target.torch_xla
        return "an older torch" if left_behind else None

    def _beside(self, case: Case) -> dict[Release, Baseline]:
        folder = home(case.origin.file)
        if folder not in self._baselines:
            self._baselines[folder] = self._load(folder)
        return self._baselines[folder]

    def _load(self, folder: Path) -> dict[Release, Baseline]:
        """Reads the folder's baselines, the nearest release first; the older wins a tie."""
        ours = release(self.target.version)
        files = baseline_files(folder, self.target.device)
        nearest = sorted(files, key=lambda r: (abs(r[0] - ours[0]), abs(r[1] - ours[1]), r))
        if nearest and nearest[0] != ours:
            compiler = "torch_xla" if self.target.torch_xla else "torch"
            notice = (
                f"no {self.target.device} baseline for {compiler} {ours[0]}.{ours[1]}: "
                f"the run is held to {files[nearest[0]].name}"
            )
            self.notices.append(notice)
        return {each: read_baseline(files[each]) for each in nearest}


def is_installed(path: Path) -> bool:
    installed = {Path(sysconfig.get_path(name)).resolve() for name in ("purelib", "platlib")}
    return "site-packages" in path.parts or any(map(path.is_relative_to, installed))


def check_updatable(folder: Path) -> None:
    if is_installed(folder):
        raise BadInput(
            "opcov does not write into an installed package. "
            f"Copy {folder} to a folder of your own, and run that."
        )
    check_writable(folder / BASELINE_FOLDER)


def check_baselines(folder: Path, devices: Iterable[str]) -> None:
    """Refuses a damaged baseline that a run on these devices would read. All read the CPU's."""
    for device in sorted({"cpu", *devices}):
        for file in baseline_files(folder, device).values():
            read_baseline(file)


def update_baseline(file: Path, results: Iterable[CaseResult]) -> int:
    """Records these cases, and touches no other line. Returns how many changed."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with _locked(file.parent):  # shards may finish together
        before = read_baseline(file) if file.exists() else {}
        after = dict(before)
        for result in results:
            if result.verdict != "skip" and "invalid" not in result.seen:
                after[result.id] = _revised(before.get(result.id, []), result.seen)
        if after != before:
            write_atomically({file: [_format(after)]})
    return sum(verdicts != before.get(case) for case, verdicts in after.items())


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Locks the folder itself; a lock file would be left among the user's baselines."""
    fd = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(fd, fcntl.LOCK_EX)
        yield
    finally:
        os.close(fd)


def _revised(old: list[Verdict], seen: list[Verdict]) -> list[Verdict]:
    """Gives a case's new line. Memory damage varies by luck, so its earlier verdicts stay."""
    both = {*old, *seen}
    return worst_first(both if "crash" in both and both <= _MEMORY_DAMAGE else seen)


def _format(baseline: Mapping[str, list[Verdict]]) -> str:
    lines = (
        f"{json.dumps(case)}: {json.dumps(verdicts[0] if len(verdicts) == 1 else verdicts)}"
        for case, verdicts in sorted(baseline.items())
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"
