"""Writes files so that a reader sees the old one or the new one, and reads results.json."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from pydantic import ValidationError

from harness.errors import BadInput
from harness.results.records import FORMAT, Results


def write_atomically(files: Mapping[Path, Iterable[str]]) -> None:
    """Replaces none of the files until all have been written."""
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}.tmp") for path in files}
    try:
        for path, pieces in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with drafts[path].open("w", encoding="utf-8", errors="backslashreplace") as stream:
                stream.writelines(pieces)
                stream.flush()
                os.fsync(stream.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            if draft.exists():
                draft.unlink()


def serialise(results: Results) -> Iterator[str]:
    """One case a line, so that grep and diff work on it."""
    head = json.dumps(results.model_dump(exclude={"cases"}), indent=1)
    yield head.removesuffix("\n}") + ',\n "cases": ['
    for index, case in enumerate(results.cases):
        record = case.model_dump(exclude={"sizes"})
        record["sizes"] = [size.model_dump(exclude_defaults=True) for size in case.sizes]
        yield ("," if index else "") + "\n  " + json.dumps(record)
    yield "\n ]\n}\n"


def read(path: Path) -> Results:
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: cut off, or not JSON ({error})") from None
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise BadInput(f"{path}: not an opcov results file (it has no `format` number)")
    if version > FORMAT:
        raise BadInput(f"{path}: format {version} is newer than this opcov reads; upgrade opcov")
    try:
        return Results.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise BadInput(f"{path}: not an opcov results file ({where}: {first['msg']})") from None
