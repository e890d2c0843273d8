"""Writes specs as YAML that reads like a written spec, and keeps a folder of them current."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from opcov.core.errors import BadInput

HEADER = "# Written by `opcov generate`. Edits are lost when it runs again.\n"
_DEFAULTS = {"dtypes": ["float32"], "modes": ["forward"]}

Specs = Mapping[str, Mapping[str, Any]]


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


def write(files: Mapping[str, Specs], folder: Path) -> None:
    """Only files that begin with the header are replaced or removed."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        ours = {file for file in folder.glob("*.yaml") if _is_generated(file)}
        targets = {folder / name: specs for name, specs in files.items()}
        for file in sorted(targets.keys() - ours):
            if file.exists() or file.is_symlink():
                raise BadInput(f"{file} was not generated; move it, or choose another --out")
        for file, specs in targets.items():
            texts = (spec_text(name, spec) for name, spec in specs.items())
            file.write_text("\n".join([HEADER, *texts]), encoding="utf-8")
        for file in ours - targets.keys():
            file.unlink()
    except OSError as error:
        raise BadInput(f"cannot write {error.filename or folder}: {error.strerror}") from None


def _is_generated(file: Path) -> bool:
    if not file.is_file():
        return False
    with file.open(encoding="utf-8", errors="replace") as stream:
        return stream.read(len(HEADER)) == HEADER
