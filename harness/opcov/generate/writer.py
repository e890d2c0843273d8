"""Writes specs as YAML that reads like a written spec, and keeps a folder of them current."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from opcov.core.errors import BadInput
from opcov.core.files import check_writable, write_atomically, writing_to
from opcov.core.names import digest

_SIGN = "# Written by `opcov generate`"
_HEADER = _SIGN + ", which replaces this file unless it was edited. Checksum: {}"
# Earlier releases wrote no checksum. These are those of their files from torch 2.9.0.
_EARLIER_HEADER = _SIGN + ". Edits are lost when it runs again."
_EARLIER_CHECKSUMS = (
    "b3436ffef7b4 042f9dd56163 9aa154c9d933 3f1c8d3c70e6 6406d6e7fce9 acc66ed91f6c a4a4f2c730fc "
    "64e5ce247719 81d3614dab5d 3490bdded596 1a5b74c8844f 0866232f3ac8 0ccfdcc6df5e c59e388d2a25 "
    "3fd72f4b13e0 fed76d66f25e 74bf389781dd 56ea71a943c0 a1f171809c1a b03e6878a0c5 bc20cea0a076 "
    "844e3af9b198 d2dcee4d2a03 "
)
_DEFAULTS = {"dtypes": ["float32"], "modes": ["forward"]}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


class _OneLine(dict[str, Any]):
    pass


_Dumper.add_representer(
    _OneLine, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True)
)


def spec_text(name: str, spec: Mapping[str, Any]) -> str:
    shown = {key: value for key, value in spec.items() if _DEFAULTS.get(key) != value}
    shown["inputs"] = {key: _OneLine(given) for key, given in spec["inputs"].items()}
    return yaml.dump(
        {name: shown}, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=10_000
    )


def write(files: Mapping[str, Mapping[str, Any]], folder: Path) -> list[Path]:
    """Replaces the unedited files of an earlier run. Returns the edited ones, which it keeps."""
    check_writable(folder)
    bodies = {
        folder / name: "".join(f"\n{spec_text(*spec)}" for spec in specs.items())
        for name, specs in files.items()
    }
    with writing_to(folder):
        found = {
            file: file.read_text(encoding="utf-8-sig", errors="replace") if file.is_file() else ""
            for file in sorted(folder.glob("*.yaml"))
        }
        ours = {file for file, text in found.items() if _is_unedited(file, text, bodies.get(file))}
        if in_the_way := [file for file in found if file in bodies and file not in ours]:
            problem = "was not generated, or was edited since; move it, or choose another --out"
            raise BadInput("\n".join(f"{file} {problem}" for file in in_the_way))
        write_atomically(
            {f: [_HEADER.format(_checksum(f, body)), "\n", body] for f, body in bodies.items()},
            remove=ours,
        )
    return [file for file, text in found.items() if file not in ours and text.startswith(_SIGN)]


def _checksum(file: Path, body: str) -> str:
    """Sums up the text and the name too, since a copy under another name is the user's."""
    return digest(f"{file.name}\n{body}", 12)


def _is_unedited(file: Path, text: str, new_body: str | None) -> bool:
    header, _, body = text.partition("\n")
    if header == _EARLIER_HEADER:
        return body == new_body or _checksum(file, body) in _EARLIER_CHECKSUMS.split()
    return header == _HEADER.format(_checksum(file, body))
