"""Places in source code: whose they are, and how they are spelt without this machine's folders."""

import os
import re
import sysconfig
import traceback
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from opcov.core.jobs import PROGRAM_FILE

_OURS = str(Path(__file__).parents[1]) + os.sep
_STANDARD = sysconfig.get_path("stdlib") + os.sep
_INSTALLED = re.compile(r".*/(?:site|dist)-packages/")
_CHECKOUT = re.compile(r".*/(?=(torch(?:_xla|vision)?)/)")
_LIBRARY_IN_TEXT = re.compile(
    r"(?<![\w.:/])(?:/[\w.+@~-]+)+?/(?:(?:site|dist)-packages/|lib/python3\.\d+t?/(?!site-|dist-)"
    r"|(?=aten/src/|c10/|torch(?:_xla)?/(?:csrc/|_\w+/|\w+\.py|nn/|fx/|core/|experimental/)))"
)
# Frames that only pass a call on.
_FORWARDING = re.compile(
    r"torch/(_ops|_compile|overrides|utils/_(stats|contextlib)|_dynamo/eval_frame"
    r"|_prims_common/wrappers|fx/experimental/proxy_tensor)\.py"
)
_SHOWN_FRAMES = 10


@dataclass(frozen=True, order=True)
class Place:
    """A line of source code."""

    file: str
    line: int
    function: str = ""
    code: str = ""

    @property
    def short_file(self) -> str:
        return _within_library(self.file) or without_local_paths(self.file)

    def __str__(self) -> str:
        return f"{self.short_file}:{self.line}" + (f" ({self.function})" if self.function else "")


@cache
def _within_library(file: str) -> str:
    """Its path from the library's root, if it is in one. A checkout of torch is a library too."""
    found = _CHECKOUT.match(file)
    checkout = found if found and os.path.exists(f"{found[0]}{found[1]}/version.py") else None
    root = _INSTALLED.match(file) or checkout
    return file[root.end() :] if root else ""


def is_the_users(file: str) -> bool:
    """Whether code is the spec's, or in a module of the user's own."""
    elsewhere = file.startswith((_OURS, _STANDARD)) or _within_library(file)
    return file == PROGRAM_FILE or (os.path.isabs(file) and not elsewhere)


def of_frames(frames: Iterable[traceback.FrameSummary]) -> list[Place]:
    return [Place(each.filename, each.lineno or 0, each.name, each.line or "") for each in frames]


def users_innermost(places: Iterable[Place]) -> Place | None:
    """The last of the places that is the user's."""
    return next((each for each in reversed(list(places)) if is_the_users(each.file)), None)


def in_libraries(places: list[Place]) -> list[Place]:
    """The library's frames below the user's last one, outermost first."""
    last = max((i for i, each in enumerate(places) if is_the_users(each.file)), default=-1)
    below = (each for each in places[last + 1 :] if os.path.isabs(each.file))
    telling = (e for e in below if not e.file.startswith((_OURS, _STANDARD)))
    return list(dict.fromkeys(e for e in telling if not _FORWARDING.search(e.file)))[
        -_SHOWN_FRAMES:
    ]


def without_local_paths(text: str, folders: Iterable[str] = ()) -> str:
    """Makes paths relative: those in libraries, in `folders` and in the working folder."""
    text = _LIBRARY_IN_TEXT.sub("", text)
    short = {os.path.expanduser("~"): "~/", _OURS.rstrip(os.sep): "opcov/"}
    short |= dict.fromkeys([os.getcwd(), *folders], "")
    for folder in sorted(filter(lambda name: len(name) > 1, short), key=len, reverse=True):
        text = re.sub(rf"(?<![\w./]){re.escape(folder)}/", short[folder], text)
    return text
