"""Which results of one target are shards of one run, and what that run lacks."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path

from opcov.core.errors import BadInput
from opcov.core.verdicts import VERDICTS, Verdict
from opcov.results import store
from opcov.results.records import CaseResult, Results, Snapshot, Target
from opcov.spec.shard import Shard

# Shards without a label that start further apart than this are of different runs. Dates would
# not do: a run crosses midnight.
WINDOW_SECONDS = 12 * 3600
_LISTED = 10
# Such as 2.10.0+git1a2b3c4 and 2.10.0.dev20250801, but not a release for some hardware.
_BUILD = re.compile(r"(?<![\w.])\d[\w.]*(?:\.dev\d|\+(?!cpu|cu\d|cxx11|rocm|xpu))\S*")
_SHARED_BY_SHARDS = ("device", "chip", "torch_xla", "torch", "flags", "matmul_precision")

SeenVerdicts = tuple[Verdict, ...]  # all that a case gave, worst first


def device_of(name: str, target: Target) -> str:
    """A target's device. Where the file does not say, the target's name begins with it."""
    return target.device or name.partition("-")[0]


def version_of(name: str, target: Target) -> list[tuple[int, str]]:
    """A target's version as a key to sort by, in which 2.10 follows 2.9."""
    return [(len(each), each) for each in re.findall(r"[0-9]+", target.version or name)[:3]]


def without_build(name: str) -> str:
    """A target's name less its version, if that is a source build's, which changes every night."""
    return _BUILD.sub("dev", name)


@dataclass(eq=False)
class RunPart:
    """What one file holds for one target."""

    file: Path
    name: str
    target: Target
    shard: Shard | None
    finished: bool
    missing: str  # what an earlier merge found lacking
    outcomes: dict[str, SeenVerdicts]
    cases: list[CaseResult] | None  # None once they have been dropped to save memory

    @cached_property
    def started(self) -> float:
        return store.seconds(self.target.time)

    def records(self) -> list[CaseResult]:
        if self.cases is not None:
            return self.cases
        return store.read(self.file).cases_on(self.name)


def parts_of(results: Results, file: Path) -> list[RunPart]:
    shard = Shard.parse(results.shard) if results.shard else None
    cases = {name: results.cases_on(name) for name in results.targets}
    return [
        RunPart(
            file=file,
            name=name,
            target=target,
            shard=shard if shard and shard.count > 1 else None,
            finished=is_whole(results, name),
            missing=results.missing.get(name, ""),
            outcomes={case.id: tuple(case.seen) for case in cases[name]},
            cases=cases[name],
        )
        for name, target in results.targets.items()
    ]


def is_whole(results: Results, name: str) -> bool:
    """Whether a target's run is complete. Only a merged file says so column by column."""
    return name not in results.missing if results.missing else results.complete


def is_partial(results: Results, name: str) -> bool:
    """Whether some of a target's cases have no result here: it is incomplete, or one shard."""
    return results.shard not in (None, "1/1") or not is_whole(results, name)


@dataclass(eq=False)
class Run:
    """The parts that make up one run on one target."""

    name: str
    parts: list[RunPart]  # in the order in which they started
    outcomes: dict[str, SeenVerdicts] = field(default_factory=dict)

    @property
    def target(self) -> Target:
        return self.parts[0].target

    def admits(self, part: RunPart) -> bool:
        """Whether a part without a label, which started no earlier than ours, is of this run."""
        first = self.parts[0]
        if part.started == self.parts[-1].started:
            return True
        if part.started - first.started > WINDOW_SECONDS or _unlike(first, part):
            return False
        if part.shard and first.shard:
            repeated = any(part.shard == ours.shard for ours in self.parts)
            return part.shard.count == first.shard.count and not repeated
        # Runs of different specs make one matrix; a second run of a case is a later run.
        return part.shard == first.shard and self.outcomes.keys().isdisjoint(part.outcomes)

    def add(self, part: RunPart) -> None:
        if self.parts and (unlike := _unlike(self.parts[0], part)):
            raise BadInput(
                f"{self.parts[0].file} and {part.file} are of one run on {self.name}, "
                f"but differ in {unlike}; run all shards in the same environment"
            )
        disputed = [id_ for id_, got in part.outcomes.items() if self.outcomes.get(id_, got) != got]
        if disputed:
            raise BadInput(self._dispute(part, disputed))
        self.parts.append(part)
        self.outcomes |= part.outcomes

    def _dispute(self, part: RunPart, ids: list[str]) -> str:
        lines = [f"results of one run on {self.name} disagree on {len(ids):,} of its cases:"]
        for id_ in sorted(ids)[:_LISTED]:
            sides = (next(ours for ours in self.parts if id_ in ours.outcomes), part)
            told = (f"{' or '.join(side.outcomes[id_])} in {side.file}" for side in sides)
            lines.append(f"  {id_}: {', but '.join(told)}")
        lines.append("Leave one of the files out, or compare them with `opcov diff`.")
        return "\n".join(lines)

    @cached_property
    def missing(self) -> str:
        """What the run lacks. Empty where it is complete."""
        whole = [part for part in self.parts if not part.shard]
        problems = [
            part.missing or f"the run in {part.file} ended before every case had run"
            for part in whole
            if not part.finished
        ]
        for count in sorted({part.shard.count for part in self.parts if part.shard}):
            problems += self._missing_shards(count)
        return "; ".join(dict.fromkeys(problems))

    def _missing_shards(self, count: int) -> list[str]:
        ids_of: dict[int, set[str]] = {}
        finished = set()
        for part in self.parts:
            if part.shard and part.shard.count == count:
                ids_of.setdefault(part.shard.index, set()).update(part.outcomes)
                finished |= {part.shard.index} if part.finished else set()
        problems = [
            f"shard {index}/{count} ended before every case had run"
            for index in sorted(ids_of.keys() - finished)
        ]
        if absent := count - len(ids_of):
            names = (f"{index}/{count}" for index in range(1, count + 1) if index not in ids_of)
            listed = ", ".join(islice(names, _LISTED))
            listed += f" and {absent - _LISTED:,} more" if absent > _LISTED else ""
            problems.append(
                f"shard {listed} is missing" if absent == 1 else f"shards {listed} are missing"
            )
        if sum(map(len, ids_of.values())) > len(set().union(*ids_of.values())):
            problems.append("its shards overlap, so they were not cut from one selection of cases")
        return problems

    def snapshot(self) -> Snapshot:
        counts = Counter(got[0] for got in self.outcomes.values())
        return Snapshot(
            target=self.name,
            device=device_of(self.name, self.target),
            time=self.target.time,
            counts={verdict: counts[verdict] for verdict in VERDICTS if counts[verdict]},
            complete=not self.missing,
            run=self.target.run,
        )


def _unlike(one: RunPart, other: RunPart) -> str:
    differing = (k for k in _SHARED_BY_SHARDS if getattr(one.target, k) != getattr(other.target, k))
    return " and ".join(differing)


def split_into_runs(name: str, parts: list[RunPart]) -> list[Run]:
    """Groups a column's parts into runs, oldest first by the start of each run's last part."""
    runs: list[Run] = []
    latest: dict[str | None, Run] = {}
    for part in sorted(parts, key=lambda part: (part.started, str(part.shard), str(part.file))):
        label = part.target.run or None
        if label not in latest or (label is None and not latest[label].admits(part)):
            latest[label] = Run(name, [])
            runs.append(latest[label])
        latest[label].add(part)
    return sorted(runs, key=lambda run: run.parts[-1].started)
