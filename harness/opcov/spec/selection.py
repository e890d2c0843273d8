"""Reads the arguments of `opcov run`: files, folders, and FILE::ID for a case or a spec."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from opcov.core.errors import BadInput
from opcov.spec import files


@dataclass
class Wanted:
    """What was asked for in one spec file."""

    whole: bool = False
    names: set[str] = field(default_factory=set)  # of specs and of cases

    def includes(self, *names: str) -> bool:
        return self.whole or not self.names.isdisjoint(names)


def split(argument: str) -> tuple[Path, str | None]:
    """Parts FILE::ID. A file's own name may hold the separator too."""
    if not os.path.exists(argument):
        for separator in re.finditer("::", argument):
            if os.path.exists(path := argument[: separator.start()]):
                return Path(path), argument[separator.end() :]
    return Path(argument), None


def select(arguments: Sequence[str], devices: Iterable[str], *, full: bool) -> dict[Path, Wanted]:
    """Gives what is wanted of each spec file. With no argument, that is the bundled specs."""
    if not arguments:
        return {file: Wanted(whole=True) for file in files.find([], full=full)}
    # In a run on several devices, pytest's ids begin with the device.
    device_prefix = re.compile(rf"\A({'|'.join(devices)}):(?=.*\]\Z)")
    selected: dict[Path, Wanted] = {}
    for path, name in map(split, arguments):
        if name is not None and path.is_dir():
            raise BadInput(f"{path}::{name}: give the spec's file before '::', not a folder")
        for file in files.find([path]):
            wanted = selected.setdefault(file, Wanted())
            if name is None:
                wanted.whole = True
            else:
                wanted.names.add(device_prefix.sub("", name))
    return selected
