"""Turns results into the text of results.json, and finds, reads and checks such files."""

import json
import math
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timezone
from pathlib import Path
from typing import IO, Any

from pydantic import ValidationError

from opcov.core.errors import BadInput
from opcov.core.files import reading
from opcov.results.records import FORMAT, CaseResult, Results, SizeResult
from opcov.spec.bulk import no_collection
from opcov.spec.shard import Shard

FILE_NAME = "results.json"
MAX_BYTES = 2**30
_MAX_PARAM_DEPTH = 64


def serialise(results: Results) -> Iterator[str]:
    """Gives the text of results.json: one case a line, so that grep and diff work on it."""
    head = json.dumps(results.model_dump(exclude={"cases"}), indent=1)
    yield head.removesuffix("\n}") + ',\n "cases": ['
    distinct = {id(size): size for case in results.cases for size in case.sizes}
    sizes = {key: size.model_dump(exclude_defaults=True) for key, size in distinct.items()}
    for index, case in enumerate(results.cases):
        record = case.model_dump(exclude={"sizes"})
        record["sizes"] = [sizes[id(size)] for size in case.sizes]
        yield ("," if index else "") + "\n  " + json.dumps(record)
    yield "\n ]\n}\n"


def locate(paths: Iterable[Path]) -> list[Path]:
    """Finds results files. A folder stands for its own or, lacking one, for all below it."""
    found: dict[str, Path] = {}
    for path in paths:
        files = within(path) if os.path.isdir(path) else [path]
        if not files:
            raise BadInput(f"{path}: no {FILE_NAME} in this folder or below it")
        for file in files:
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def within(folder: Path) -> list[Path]:
    own = folder / FILE_NAME
    return [own] if os.path.exists(own) else sorted(folder.rglob(FILE_NAME))


def moment(time: str) -> datetime | None:
    """Reads an ISO 8601 time into UTC, which it is in unless it says. None for other text."""
    with suppress(ValueError, OverflowError):
        parsed = datetime.fromisoformat(time.replace("Z", "+00:00"))
        return parsed.replace(tzinfo=parsed.tzinfo or timezone.utc).astimezone(timezone.utc)
    return None


def seconds(time: str) -> float:
    """A time as a number to sort by. No time at all is the oldest."""
    return at.timestamp() if (at := moment(time)) else 0.0


def read(path: Path) -> Results:
    with reading(path), path.open("rb") as stream:
        return load(stream, str(path))


def load(stream: IO[bytes], name: str) -> Results:
    with no_collection():
        data = _parse(stream, name)
        version = data.get("format") if isinstance(data, dict) else None
        if type(version) is not int or version < 1:
            raise BadInput(f"{name}: not an opcov results file (it has no `format` number)")
        if version > FORMAT:
            problem = f"format {version} is newer than this opcov reads (format {FORMAT})"
            raise BadInput(f"{name}: {problem}; upgrade opcov")
        try:
            results = _validate(data)
            _check_times(results)
            _check_cases(results)
            if results.shard is not None:
                _check_shard(results.shard)
        except _Malformed as error:
            raise BadInput(f"{name}: not a valid opcov results file ({error})") from None
    return results


class _Malformed(Exception):
    pass


def _parse(stream: IO[bytes], name: str) -> Any:
    raw = bytearray()
    while chunk := stream.read(2**20):
        raw += chunk
        if not raw[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            raise BadInput(f"{name}: not an opcov results file (it is not a JSON object)")
        if len(raw) > MAX_BYTES:
            raise BadInput(f"{name}: larger than the limit of {MAX_BYTES:,} bytes")
    try:
        text = raw.decode("utf-8-sig")
        del raw
        return json.loads(text, parse_float=_finite, parse_constant=_finite)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{name}: cut off, or not JSON ({error})") from None


def _finite(text: str) -> float | str:
    """Reads a number. Infinity and NaN, which JSON lacks, become text as in a run's params."""
    number = float(text)
    return number if math.isfinite(number) else str(number)


def _validate(data: dict[str, Any]) -> Results:
    """Checks case by case, so that the raw and the checked form are never both in memory."""
    cases = data.get("cases")
    where: tuple[str | int, ...] = ()
    shared: dict[str, SizeResult] = {}
    try:
        for index, raw in enumerate(cases) if isinstance(cases, list) else ():
            where = ("cases", index)
            data["cases"][index] = CaseResult.model_validate(raw, context=shared)
        where = ()
        return Results.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, (*where, *first["loc"])))
        raise _Malformed(f"{place:.200}: {first['msg']}") from None


def _check_times(results: Results) -> None:
    times = [target.time for target in results.targets.values()]
    for time in [*times, *(snapshot.time for snapshot in results.history)]:
        if time and not moment(time):
            raise _Malformed(f"{time!r:.60} is not an ISO 8601 time")
    if any(count < 0 for snapshot in results.history for count in snapshot.counts.values()):
        raise _Malformed("history has a negative count")


def _check_cases(results: Results) -> None:
    ids: dict[str, set[str]] = {name: set() for name in results.targets}
    for case in results.cases:
        if case.target not in ids:
            raise _Malformed(f"case {case.id:.200} names an unknown target, {case.target:.80}")
        if case.id in ids[case.target]:
            raise _Malformed(f"case {case.id:.200} appears twice for {case.target:.80}")
        if case.params and _nests_deeper(case.params, _MAX_PARAM_DEPTH):
            raise _Malformed(f"the params of {case.id:.200} nest over {_MAX_PARAM_DEPTH} deep")
        ids[case.target].add(case.id)


def _nests_deeper(value: object, limit: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    members = value.values() if isinstance(value, dict) else value
    return limit == 0 or any(_nests_deeper(member, limit - 1) for member in members)


def _check_shard(shard: str) -> None:
    try:
        Shard.parse(shard)
    except BadInput:
        raise _Malformed(f"shard {shard!r:.60} is not I/N") from None
