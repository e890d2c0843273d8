"""Expands a spec into cases, and a case into the sizes at which it runs."""

import itertools
import keyword
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opcov.core.jobs import Sizes
from opcov.core.names import digest
from opcov.spec.fields import Mode
from opcov.spec.model import Spec


@dataclass(frozen=True)
class NamedSpec:
    """A spec with its name, and where it stands."""

    name: str
    spec: Spec
    file: Path
    line: int


@dataclass(frozen=True)
class Case:
    """A spec with one dtype, one mode and one value for each param."""

    id: str
    origin: NamedSpec
    dtype: str
    mode: Mode
    params: dict[str, Any]

    @property
    def spec(self) -> Spec:
        return self.origin.spec

    @property
    def op(self) -> str:
        return self.spec.op or self.origin.name


def expand(origin: NamedSpec) -> Iterator[Case]:
    """Yields a spec's cases. Modes vary fastest: they share graphs, so they should be adjacent."""
    spec = origin.spec
    names = sorted(spec.params)
    choices = [[(v, f"{name}:{_label(v)}") for v in spec.params[name]] for name in names]
    for dtype, chosen in itertools.product(spec.dtypes, itertools.product(*choices)):
        params = {name: value for name, (value, _) in zip(names, chosen, strict=True)}
        for mode in spec.modes:
            parts = [dtype, *([] if mode == "forward" else [mode]), *(text for _, text in chosen)]
            yield Case(f"{origin.name}[{'-'.join(parts)}]", origin, dtype, mode, params)


def _label(value: object) -> str:
    """Names a param's value in an id: by the value alone, uniquely, and legally for -k."""
    text = repr(value)
    if isinstance(value, str):
        reads_as_literal = keyword.iskeyword(value) or value in ("inf", "nan")
        if re.fullmatch(r"[A-Za-z_][\w.]{0,39}", value, re.ASCII) and not reads_as_literal:
            return value
    elif re.fullmatch(r"[\w.+, \[\]-]{1,40}", text):
        return text.replace(", ", "x")
    stem = re.sub(r"[^A-Za-z0-9.]+", "_", text).strip("_")[:24]
    return f"{stem}+{digest(text, 8)}"


def size_points(spec: Spec) -> tuple[Sizes, ...]:
    """The sizes to run at: all names alike, then unequal. A static spec has one empty point."""
    sweeps = {
        name: [size for size in dim.sweep if size or not spec.never_empty(name)]
        for name, dim in spec.dynamic_dims.items()
    }
    steps = max(map(len, sweeps.values()), default=1)

    def point(step: int, shift: int) -> tuple[int, ...]:
        return tuple(
            sizes[(step + position * shift) % len(sizes)]
            for position, sizes in enumerate(sweeps.values())
        )

    points = [point(step, shift) for shift in (0, 1) for step in range(steps)]
    # One more, so that each name is also the larger one at ordinary sizes.
    points.append(point(max(steps - 2, 0), -1))
    return tuple(dict(zip(sweeps, sizes, strict=True)) for sizes in dict.fromkeys(points))
