"""The share of passing cases over time, laid out in percent of a chart's width and height."""

import math
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from opcov.results.records import Snapshot
from opcov.results.runs import without_build
from opcov.results.store import moment


@dataclass(frozen=True)
class TrendPoint:
    snapshot: Snapshot
    share: float
    x: float
    y: float  # from the top


@dataclass(frozen=True)
class Series:
    name: str
    points: list[TrendPoint]  # oldest first
    low: int  # the ends of the axis, in percent of cases
    high: int

    @property
    def line(self) -> list[TrendPoint]:
        """The points that the line joins. An incomplete run has other cases, so it is left out."""
        return [point for point in self.points if point.snapshot.complete]


def trend(history: list[Snapshot]) -> list[Series]:
    """Lays out a line for each device or release. Empty unless there are several dates."""
    dated = [(at, each) for each in history if (at := moment(each.time)) and _total(each)]
    dated.sort(key=lambda pair: pair[0])
    if len({at.date() for at, _ in dated}) < 2:
        return []
    start, span = dated[0][0], dated[-1][0] - dated[0][0]
    side_by_side = _devices_with_several_columns(dated)
    grouped: dict[str, list[tuple[float, Snapshot]]] = defaultdict(list)
    for at, each in dated:
        release = without_build(each.target)
        name = release if each.device in side_by_side else each.device or release
        grouped[name].append((100 * (at - start) / span, each))
    return [_series(name, placed) for name, placed in grouped.items()]


def _devices_with_several_columns(dated: list[tuple[datetime, Snapshot]]) -> set[str]:
    """The devices that run releases side by side. Any other keeps one line across an upgrade."""
    targets = defaultdict(set)
    for at, each in dated:
        targets[each.device, at.date()].add(without_build(each.target))
    return {device for (device, _), names in targets.items() if len(names) > 1}


def _series(name: str, placed: list[tuple[float, Snapshot]]) -> Series:
    shares = [each.counts.get("pass", 0) / _total(each) for _, each in placed]
    low = min(90, 10 * math.floor(10 * min(shares)))
    high = max(low + 10, 10 * math.ceil(10 * max(shares)))
    points = [
        TrendPoint(each, share, round(x, 2), round(100 * (high - 100 * share) / (high - low), 2))
        for (x, each), share in zip(placed, shares, strict=True)
    ]
    return Series(name, points, low, high)


def _total(snapshot: Snapshot) -> int:
    return sum(count for count in snapshot.counts.values() if count > 0)
