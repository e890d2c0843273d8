"""Which aten ops each case reaches, as stored beside the baselines by `opcov dispatches`."""

import difflib
import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from opcov.core.errors import BadInput
from opcov.core.files import write_atomically
from opcov.core.names import out_of_place
from opcov.spec.cases import Case
from opcov.spec.files import BASELINE_FOLDER, display, home

_STORED = TypeAdapter(dict[str, str])
_NAME = re.compile(r"(?:(?:torch\.ops\.)?aten(?:::|\.)|xla::)?(\w+)(?:\.\w+)?")


def index_file(folder: Path, *, traced: bool) -> Path:
    return folder / BASELINE_FOLDER / f"dispatches-{'traced' if traced else 'xla'}.json"


@cache
def _read(file: Path) -> dict[str, str]:
    try:
        return _STORED.validate_python(json.loads(file.read_bytes())) if file.exists() else {}
    except (OSError, ValueError):
        remedy = "delete it, and run `opcov dispatches` on the specs beside it"
        raise BadInput(f"{display(file)} cannot be read; {remedy}") from None


def reached_by(case: Case, *, traced: bool) -> list[str] | None:
    """The aten ops that a case reaches. None if it has not been recorded."""
    names = _read(index_file(home(case.origin.file), traced=traced)).get(case.id)
    return None if names is None else names.split()


def may_reach(reached: list[str] | None, wanted: set[str]) -> bool:
    """Whether a case may come to one of the wanted ops. One with no record may."""
    return reached is None or not wanted.isdisjoint(reached)


def record(file: Path, reached: Mapping[str, Iterable[str]]) -> None:
    """Replaces the lines of these cases, and keeps the others."""
    merged = _read(file) | {case: " ".join(sorted(names)) for case, names in reached.items()}
    write_atomically({file: [json.dumps(merged, indent=0, sort_keys=True), "\n"]})
    _read.cache_clear()


def op_names(arguments: Iterable[str]) -> set[str]:
    """The index's names for what a user has typed. Overloads and in-place forms are one op."""
    names = set()
    for word in (word.strip() for argument in arguments for word in argument.split(",")):
        if not (found := _NAME.fullmatch(word)):
            raise BadInput(f"--dispatches takes an op such as aten::elu_backward, not {word!r}")
        names |= {found[1], out_of_place(found[1])}
    return names


def refuse_unreached(wanted: Iterable[str], reached: set[str]) -> None:
    """Refuses an op that no case reaches, so that a typo among several names is noticed."""
    for argument in wanted:
        for word in argument.split(","):
            if reached.isdisjoint(names := op_names([word])):
                near = difflib.get_close_matches(min(names), reached, n=5)
                hint = f"; did you mean {', '.join(near)}?" if near else ""
                raise BadInput(f"no case dispatches {word.strip()}{hint}")
