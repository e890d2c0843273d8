"""A file to which a process appends objects, and which can be read even if it is killed."""

import pickle
from contextlib import suppress
from pathlib import Path
from typing import Any


def append(file: str | Path, entry: object) -> None:
    # Opened each time: the program may close descriptors that it does not know.
    with open(file, "ab") as stream:
        stream.write(pickle.dumps(entry))


def read(file: Path, offset: int = 0) -> tuple[list[Any], int]:
    """The whole entries from `offset` on, and where they end. Only for our own children's files."""
    entries = []
    with suppress(FileNotFoundError, EOFError, pickle.UnpicklingError), file.open("rb") as stream:
        stream.seek(offset)
        while True:
            entries.append(pickle.load(stream))
            offset = stream.tell()
    return entries, offset
