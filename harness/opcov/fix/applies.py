"""Which of a run's problems are of a kind that `opcov fix` has rules for. Quick to import."""

import os
from pathlib import Path

from opcov.results.scan import Scan
from opcov.results.scan_runs import AtLine, ProgramRun
from opcov.scan.calls import places
from opcov.scan.runs.lines import INDEXING

_SELECTING = (*INDEXING, "nonzero", "argwhere", "where", "masked_select")
_ON_HOST = ("aten::nonzero", "aten::masked_select")


def editable(file: str) -> bool:
    """Whether a file that a run names is the user's own, and not an installed package's."""
    return Path(file).is_file() and places.owner(os.path.realpath(file)) == "user"


def mendable(run: ProgramRun) -> list[AtLine]:
    found: list[AtLine] = [
        cause
        for cause in run.causes
        if not cause.harmless
        and cause.op in {"data": _SELECTING, "number": INDEXING}.get(cause.kind, ())
    ]
    # The backward pass of a selection falls back too, and is mended with it.
    found += [c for c in run.fallbacks if c.op in _ON_HOST and ".backward(" not in c.code]
    return [each for each in found if not each.via and editable(each.file)]


def pointer(scan: Scan) -> str:
    """The line by which a scan points to `opcov fix`, if that has a rule to try."""
    found = mendable(scan.runs["default"]) if "default" in scan.runs else []
    lines = ", ".join(list(dict.fromkeys(each.location for each in found))[:5])
    return f"mend:   opcov fix {scan.script}  # tries its rules on {lines}" if lines else ""
