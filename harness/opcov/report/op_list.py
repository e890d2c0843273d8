"""The published list of ops: what the baselines say of the specs. Nothing is run."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from opcov.backends import registry
from opcov.backends.base import Backend
from opcov.core.verdicts import worst
from opcov.report.matrix import ON_TRACED, CaseVerdicts
from opcov.report.tables import counts_table, legend, op_tables, other_backends
from opcov.results.expectations import Baseline, read_baseline, release
from opcov.spec.cases import Case
from opcov.spec.files import BASELINE_FOLDER, home

_BASELINE_NAME = re.compile(r"([a-z]\w*)-\d+\.\d+")
# Has a column even with no baseline, so that nobody takes the CPU's verdicts for its own.
_TPU = "tpu"


def baselines(folder: Path) -> dict[str, Baseline]:
    """Reads a folder's baselines, by names such as cpu-2.9."""
    files = (folder / BASELINE_FOLDER).glob("*.json")
    return {file.stem: read_baseline(file) for file in files if _BASELINE_NAME.fullmatch(file.stem)}


def render(cases: Sequence[Case]) -> Iterator[str]:
    homes = {file: home(file) for file in {case.origin.file for case in cases}}
    recorded = {folder: baselines(folder) for folder in set(homes.values())}
    columns = sorted({name for found in recorded.values() for name in found}, key=_newest_first)
    if not any(name.startswith(f"{_TPU}-") for name in columns):
        columns.insert(sum(name.startswith("cpu-") for name in columns), _TPU)
    backends = {name: _backend_of(name) for name in columns}
    entries = [
        CaseVerdicts(
            case.op,
            case.origin.file.stem,
            {
                name: worst(lines[case.id])
                for name, lines in recorded[homes[case.origin.file]].items()
                if lines.get(case.id)
            },
            mode=case.mode,
            without_mode=[
                name for name, backend in backends.items() if case.mode not in backend.modes
            ],
        )
        for case in cases
    ]
    experimental = registry.select()[0].flags()["XLA_EXPERIMENTAL"]
    yield "# Ops under dynamic shapes in PyTorch\n"
    yield (
        "\nWhat each op does when the size of an input depends on data. `opcov matrix` writes this "
        f"page from the recorded verdicts of {len(cases):,} cases of "
        f"{len({entry.op for entry in entries}):,} ops. A column is an XLA device with a "
        "release of torch_xla, or another backend with a release of torch. A verdict in one column "
        "says nothing of another.\n"
    )
    yield from counts_table(entries, columns)
    yield (
        f"\nEvery verdict on XLA assumes `XLA_EXPERIMENTAL={experimental}` and, except in the "
        "`no_dispatcher` mode, `torch._dispatch.python.enable_python_dispatcher()`. "
        f"{ON_TRACED} A case whose "
        "verdict varies between runs counts as its worst. To see an op's cases, run "
        "`opcov run --full -k NAME`.\n"
    )
    yield from legend()
    yield from op_tables(entries, columns)
    newest = {name.partition("-")[0]: name for name in reversed(columns)}
    compared = (name for name in columns if name in newest.values())
    yield from other_backends(entries, {name: backends[name].name for name in compared})


def _backend_of(column: str) -> type[Backend]:
    """A column's backend. A name does not tell its package, so another's has the usual modes."""
    device, default = column.partition("-")[0], registry.backend_named(registry.DEFAULT)
    if device in default.devices:
        return default
    return registry.backend_named(device if device == "export" else f"compile:{device}")


def _newest_first(name: str) -> tuple[bool, str, int, int]:
    """Orders columns: XLA's first, and each device's newest release first."""
    device, _, version = name.partition("-")
    major, minor = release(version)
    return device not in ("cpu", _TPU), device, -major, -minor
