"""Draws whole specs from the bundled ones, so that nobody picks the benchmark's cases by hand."""

import random
from collections.abc import Iterator
from pathlib import Path

import yaml

from opcov.results.expectations import Baseline, baseline_files, read_baseline
from opcov.spec import files, reader
from opcov.spec.cases import NamedSpec, expand
from opcov.spec.loader import load


def shuffled_specs(seed: int) -> Iterator[tuple[NamedSpec, Baseline]]:
    """Each with its cases' lines in the newest CPU baseline."""
    baselines = baseline_files(files.bundled(), "cpu")
    baseline = read_baseline(baselines[max(baselines)])
    specs = load(files.find([], full=True))
    random.Random(seed).shuffle(specs)
    for origin in specs:
        yield origin, {case.id: baseline[case.id] for case in expand(origin)}


def write_specs(specs: list[NamedSpec], file: Path) -> Path:
    """Away from any baseline, and without `expect`: the run has nothing to go by."""
    sources = {path: reader.read(path.read_bytes()) for path in {origin.file for origin in specs}}
    data = {entry.name: entry.data for source in sources.values() for entry in source.entries}
    chosen = {
        origin.name: {k: v for k, v in data[origin.name].items() if k != "expect"}
        for origin in specs
    }
    dumper = type("Dumper", (yaml.SafeDumper,), {})
    dumper.add_representer(reader.Word, lambda d, word: d.represent_data(word.value))
    file.write_text(yaml.dump(chosen, Dumper=dumper, sort_keys=False))
    return file
