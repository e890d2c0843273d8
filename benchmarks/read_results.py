"""What reading, merging and comparing results cost as they grow.

    python benchmarks/read_results.py report/results.json [--cases 50000]

The cases of a real run are copied under new ids until there are enough. Each step runs in a new
process. Its CPU time is also given as a ratio to that of a bare json.load of one file.
"""

import itertools
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from opcov.results import store

NIGHTS = 5
_IMPORTS = (
    "import json, sys; from pathlib import Path; "
    "from opcov.results import diff, merge, store; files = list(map(Path, sys.argv[1:]))"
)
STEPS = {
    "json.load": "json.load(files[0].open())",
    "read": "store.read(files[0])",
    "diff": "diff.diff(*(merge.merge([file]).results for file in files[:2]))",
    f"merge {NIGHTS} nights": "merge.merge(files)",
}


def write_nights(source: Path, count: int, files: list[Path]) -> None:
    results = store.read(source)
    results.cases = [
        case.model_copy(update={"id": f"{case.id}{number}"})
        for number, case in zip(range(count), itertools.cycle(results.cases))
    ]
    for day, file in enumerate(files, 1):
        for target in results.targets.values():
            target.time, target.run = f"2000-01-{day:02}", None
        store.write_atomically({file: store.serialise(results)})


def cost(code: str, files: list[Path]) -> tuple[float, float]:
    """CPU seconds, and peak MiB."""
    command = [sys.executable, "-c", f"{_IMPORTS}; {code}", *map(str, files)]
    _, status, usage = os.wait4(os.posix_spawn(sys.executable, command, os.environ), 0)
    if status:
        raise subprocess.CalledProcessError(status, command)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


@click.command(help=__doc__)
@click.argument("source", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--cases", default=50_000, show_default=True)
def main(source: Path, cases: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{day}.json") for day in range(NIGHTS)]
        write_nights(source, cases, files)
        print(f"{cases:,} cases, {files[0].stat().st_size / 2**20:.0f} MiB a file")
        costs = {name: cost(code, files) for name, code in STEPS.items()}
    for name, (seconds, peak) in costs.items():
        ratio = seconds / costs["json.load"][0]
        print(f"{name:<16}{seconds:6.1f} s {ratio:5.1f}x {peak:6.0f} MiB")


if __name__ == "__main__":
    main()
