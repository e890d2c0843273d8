"""Writes a scan's specs and their baseline for the user to keep, and spares what they stored."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from opcov.core.files import check_writable, write_atomically
from opcov.report.outputs import check_outputs
from opcov.results.expectations import baseline_file, baseline_files, read_baseline, update_baseline
from opcov.results.records import CaseResult, Target
from opcov.results.scan import SPECS_FOLDER
from opcov.spec.files import display, walk

# Hidden, so that pytest does not find two specs of one name.
UNFINISHED = ".unfinished"
CALLS, CHAINS = "calls.yaml", "chains.yaml"
_HEADER = "# Written by opcov scan; another scan replaces the specs that you have not edited.\n"
_ANY_HEADER = re.compile(r"\A# Written by opcov scan;.*\n")
_BETWEEN_SPECS = re.compile(r"(?<=\n)\n(?=\S)")
_NAME = re.compile(r"""(?m)^["']?(\w+)["']? *:""")


class SpecText(NamedTuple):
    name: str
    file: str  # CALLS or CHAINS
    text: str  # a comment that names its call sites, and its YAML


def check_folder(out: Path, device: str) -> None:
    """Refuses, before the program has run, a folder where a scan would fail or lose a file."""
    for folder in (out, out / UNFINISHED):
        check_outputs(folder)
        check_writable(folder / SPECS_FOLDER)
    for file in baseline_files(out / SPECS_FOLDER, device).values():
        read_baseline(file)


def asks_for_help(arguments: Sequence[str], *, found_calls: bool) -> bool:
    """Whether the program was only asked for its help or version. `-h` can also be a height."""
    plainly = any(word.startswith("--help") or word == "--version" for word in arguments)
    return plainly or ("-h" in arguments and not found_calls)


def destination(out: Path, *, finished: bool) -> Path:
    """Where a scan's report and specs go: an unfinished scan never replaces earlier ones."""
    earlier = (out / "results.json", out / SPECS_FOLDER / CALLS, out / SPECS_FOLDER / CHAINS)
    return out if finished or not any(map(Path.exists, earlier)) else out / UNFINISHED


def write(
    out: Path,
    specs: Sequence[SpecText],
    cases: Sequence[CaseResult] = (),
    targets: Iterable[Target] = (),
) -> Path | None:
    """Replaces the specs of an earlier scan. One that the user edited or moved stays theirs."""
    folder = out / SPECS_FOLDER
    parts = {folder / name: _edited(folder / name) for name in (CALLS, CHAINS)}
    others = [_read(file) for file in walk(folder) if file not in parts]
    theirs = {name for text in sum(parts.values(), others) for name in _NAME.findall(text)}
    for spec in specs:
        if spec.name not in theirs:
            parts[folder / spec.file].append(spec.text)
    ours = [case for case in cases if case.spec not in theirs]
    for target in targets:
        update_baseline(baseline_file(folder, target), ours)
    texts = {file: ["\n".join([_HEADER, *own])] for file, own in parts.items() if own}
    write_atomically(texts, remove=parts)
    for file in walk(folder) if cases else ():  # the cases ran from a temporary copy
        lines = {
            m[1]: n for n, line in enumerate(_read(file).split("\n"), 1) if (m := _NAME.match(line))
        }
        for case in (case for case in cases if case.spec in lines):
            case.file, case.line = display(file), lines[case.spec]
    return folder if specs else None


def digest(spec: Mapping[str, Any]) -> str:
    """The end of a spec's name. Its modes do not count, since they grow during a scan."""
    content = {key: value for key, value in spec.items() if key != "modes"}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:6]


def as_yaml(name: str, spec: Mapping[str, Any]) -> str:
    ordered = {key: spec[key] for key in sorted(spec, key=lambda key: key == "run")}
    return yaml.dump(
        {name: ordered}, Dumper=_SpecDumper, sort_keys=False, default_flow_style=None, width=200
    )


def _read(file: Path) -> str:
    return file.read_text("utf-8-sig", "surrogateescape") if file.is_file() else ""


def _edited(file: Path) -> list[str]:
    """The parts of a file that are not as a scan wrote them."""
    parts = _BETWEEN_SPECS.split(_ANY_HEADER.sub("", _read(file)).lstrip("\n"))
    return [part.rstrip("\n") + "\n" for part in parts if part.strip() and not _is_untouched(part)]


def _is_untouched(part: str) -> bool:
    comment, _, text = part.partition("\n")
    try:
        ((name, spec),) = yaml.safe_load(text).items()
        same = name.endswith(digest(spec)) and as_yaml(name, spec) == text
    except (yaml.YAMLError, AttributeError, TypeError, ValueError):
        return False
    return same and bool(re.fullmatch(r"# .*:\d+(, \.\.\.)?", comment))


class _SpecDumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in str(value) else style)

    def represent_mapping(
        self, tag: str, mapping: Any, flow_style: bool | None = None
    ) -> yaml.MappingNode:
        return super().represent_mapping(tag, mapping, "shape" in mapping or "bound" in mapping)
