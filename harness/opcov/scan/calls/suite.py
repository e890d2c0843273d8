"""Which specs and modes a scan runs, and the files in which the user keeps them."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from opcov.core.verdicts import Verdict
from opcov.results.records import CaseResult
from opcov.results.store import write_atomically
from opcov.scan.calls import places
from opcov.scan.calls.trace import Record
from opcov.spec.fields import Mode

FOLDER = "scan_specs"
WORKS: frozenset[Verdict | None] = frozenset({"pass", "recompiles", "fallback"})
CHAIN, AFTER_FALLBACK = "chain_to_", "after_fallback_"
# The cases that wait for the verdicts of the plain calls, as pytest's -k selects them.
SECOND_ROUND = f"{CHAIN} or -backward] or -synced] or -no_dispatcher]"
_HEADER = "# Written by opcov scan; another scan into this folder replaces the file.\n"
_LISTED_PLACES = 5


@dataclass(frozen=True)
class Draft:
    spec: dict[str, Any] = field(default_factory=dict)
    backward: bool = False  # the program ran its backward pass, and the spec can
    one_size: bool = False
    obstacle: str = ""
    prefix: str = ""

    @cached_property
    def name(self) -> str:
        """Depends on the spec alone, so equal calls share it and edits elsewhere keep it."""
        digest = hashlib.sha256(json.dumps(self.spec, sort_keys=True).encode()).hexdigest()[:6]
        stem = re.sub(r"\W+", "_", self.spec["op"].rpartition(".")[2]).strip("_")
        return f"{self.prefix}{stem}_{digest}"


@dataclass(frozen=True)
class Drafted:
    record: Record
    alone: Draft
    chain: Draft | None = None


class Suite:
    def __init__(self, calls: list[Drafted], home: str) -> None:
        self.calls: dict[int, Drafted] = {}
        self.home = home
        self.results: dict[tuple[str, str], CaseResult] = {}
        self._drafts: dict[str, Draft] = {}
        self._modes: dict[str, dict[Mode, None]] = defaultdict(dict)
        self._places: dict[str, dict[str, None]] = defaultdict(dict)
        self.put(calls)

    def put(self, calls: Iterable[Drafted]) -> None:
        for call in calls:
            self.calls[call.record.key] = call
            self._add(call, call.alone, "forward")

    def _add(self, call: Drafted, draft: Draft | None, mode: Mode) -> None:
        if draft and draft.spec:
            place = call.record.place
            file = places.shown(place.library_file or place.file, self.home)
            self._drafts[draft.name] = draft
            self._modes[draft.name][mode] = None
            self._places[draft.name][f"{file}:{place.library_line or place.line}"] = None

    @property
    def cases_left(self) -> int:
        return sum(map(len, self._modes.values())) - len(self.results)

    def add_results(self, cases: list[CaseResult]) -> None:
        self.results |= {(case.spec, case.mode): case for case in cases}

    def result(self, draft: Draft | None, mode: Mode = "forward") -> CaseResult | None:
        return self.results.get((draft.name, mode)) if draft and draft.spec else None

    def verdict(self, draft: Draft | None, mode: Mode = "forward") -> Verdict | None:
        case = self.result(draft, mode)
        return case.verdict if case else None

    def links(self, call: Drafted) -> Iterator[Drafted]:
        """The earlier calls of its chain."""
        keys = (step.key for step in call.record.chain or ())
        return (self.calls[key] for key in dict.fromkeys(keys) if key in self.calls)

    def usable(self, draft: Draft) -> bool:
        """Whether later calls can be reached through this one, at least while it has data."""
        case = self.result(draft)
        return case is not None and (case.verdict in WORKS or case.only_empty)

    def plan_second_round(self) -> None:
        """A chain with a broken link, or the backward pass of a broken call, would say nothing."""
        for call in self.calls.values():
            alone, chain = call.alone, call.chain
            works = self.usable(alone)
            if all(self.usable(link.alone) for link in self.links(call)):
                self._add(call, chain, "forward")
                if works and chain and chain.backward:
                    self._add(call, chain, "backward")
            if works and alone.backward:
                self._add(call, alone, "backward")
            if works or self.verdict(alone) == "error":
                self._add(call, alone, "no_dispatcher")
            # A sync comes between a producer and the call that first uses its result.
            first_use = any(step.makes for step in (call.record.chain or ())[-1:])
            if works and first_use:
                self._add(call, alone, "synced")

    def write(self, folder: Path) -> list[Path]:
        files: dict[Path, list[str]] = {}
        for name, draft in self._drafts.items():
            file = folder / ("chains.yaml" if draft.prefix == CHAIN else "calls.yaml")
            listed = list(self._places[name])
            comment = ", ".join(listed[:_LISTED_PLACES]) + ", ..." * (len(listed) > _LISTED_PLACES)
            spec = draft.spec | {"modes": list(self._modes[name])}
            files.setdefault(file, [_HEADER]).append(
                f"\n# {ascii(comment)[1:-1]}\n{_yaml(name, spec)}"
            )
        write_atomically(files)
        return list(files)


def clear(folder: Path, device: str) -> None:
    """Removes what an earlier scan wrote, and nothing else."""
    baselines = (folder / "expected").glob(f"{device}-*.json")
    for file in (folder / "calls.yaml", folder / "chains.yaml", *baselines):
        file.unlink(missing_ok=True)


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in str(value) else style)

    def represent_mapping(
        self, tag: str, mapping: Any, flow_style: bool | None = None
    ) -> yaml.MappingNode:
        return super().represent_mapping(tag, mapping, "shape" in mapping or "bound" in mapping)


def _yaml(name: str, spec: Mapping[str, Any]) -> str:
    ordered = {key: spec[key] for key in sorted(spec, key=lambda key: key == "run")}
    return yaml.dump(
        {name: ordered}, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=200
    )
