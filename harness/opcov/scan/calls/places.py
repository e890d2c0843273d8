"""Finds the line that made a call, the user's and a library's, and quotes it as it ran."""

import importlib.util
import linecache
import os
import sys
import sysconfig
import textwrap
import tokenize
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import PurePath
from types import FrameType
from typing import Literal, NamedTuple

_PACKAGE_FOLDERS = ("site-packages", "dist-packages")
_DATA_LOADING = os.path.join("torch", "utils", "data", "")
_LINES_AROUND = 8  # of a long statement, on each side of the call


class CallPlace(NamedTuple):
    """The user's own line, and the library's where the call is inside one."""

    file: str
    line: int
    library_file: str = ""
    library_line: int = 0

    def via(self, home: str) -> str:
        return f"{shown(self.library_file, home)}:{self.library_line}" if self.library_file else ""

    def label(self, home: str) -> str:
        return " > ".join(filter(None, [f"{shown(self.file, home)}:{self.line}", self.via(home)]))


def folder_of(package: str) -> str:
    spec = importlib.util.find_spec(package)
    return os.path.join(os.path.dirname(spec.origin) if spec and spec.origin else package, "")


_TORCH, OURS = folder_of("torch"), folder_of("opcov")
TORCH_INTERNAL = tuple(_TORCH + path for path in ("optim/", "utils/data/", "nn/modules/module.py"))


@lru_cache(maxsize=4096)
def owner(file: str) -> Literal["machinery", "library", "user"]:
    """Whose code a file is. Torch, Python and opcov are neither the user's nor a library."""
    if file.startswith((_TORCH, OURS, "<frozen")):
        return "machinery"
    if any(folder in PurePath(file).parts for folder in _PACKAGE_FOLDERS):
        return "library"
    return "machinery" if file.startswith(sysconfig.get_path("stdlib")) else "user"


def _frames() -> Iterator[tuple[str, FrameType]]:
    frame: FrameType | None = sys._getframe(1)
    while frame:
        yield frame.f_code.co_filename, frame
        frame = frame.f_back


def caller() -> FrameType | None:
    """The innermost frame of the user's code or a library's."""
    return next((frame for file, frame in _frames() if owner(file) != "machinery"), None)


def here() -> CallPlace:
    innermost: tuple[str, int] | None = None
    for file, frame in _frames():
        if owner(file) == "user":
            return CallPlace(file, frame.f_lineno, *innermost or ("", 0))
        if owner(file) == "library":
            innermost = innermost or (file, frame.f_lineno)
    return CallPlace(*innermost or ("<torch>", 0))


def internal_to_torch() -> bool:
    """Whether torch makes this call for its own ends, as Adam reads its step count."""
    innermost = next((file for file, _ in _frames() if not file.startswith(OURS)), "")
    return innermost.startswith(TORCH_INTERNAL)


def loading_data() -> bool:
    """Whether a DataLoader is at work. Its code runs on the host, whatever the model's device."""
    return any(_DATA_LOADING in file for file, _ in _frames())


def shown(file: str, folder: str) -> str:
    """A file's path for a report: from the package's name on, or relative to `folder`."""
    path = PurePath(file)
    for index, part in enumerate(path.parts):
        if part in _PACKAGE_FOLDERS:
            return str(PurePath(*path.parts[index + 1 :]))
    return str(path.relative_to(folder)) if path.is_relative_to(folder) else file


class Sources:
    """The user's files as they were loaded, since they may be edited while the program runs."""

    def __init__(self) -> None:
        self._lines: dict[str, list[str]] = {}
        modules = [module for module in list(sys.modules.values()) if type(module) is type(sys)]
        loaded = [vars(module).get("__file__") for module in modules]
        self.hold([*(file for file, _ in _frames()), *loaded])

    def hold(self, files: Iterable[object]) -> None:
        for file in files:
            if isinstance(file, str) and file.endswith(".py") and owner(file) == "user":
                self._lines[file] = linecache.getlines(file)

    def quote(self, file: str, line: int) -> str:
        return statement(self._lines.get(file) or linecache.getlines(file), line)


def statement(lines: list[str], line: int) -> str:
    """The whole statement that holds this line; of an `if` or a `for`, its header."""
    first, last = next((s for s in _statements(tuple(lines)) if s[0] <= line <= s[1]), (line, line))
    start, end = max(first, line - _LINES_AROUND), min(last, line + _LINES_AROUND)
    text = textwrap.dedent("".join(lines[start - 1 : end])).strip("\n")
    return "...\n" * (start > first) + text + "\n..." * (end < last)


@lru_cache(maxsize=64)
def _statements(lines: tuple[str, ...]) -> list[tuple[int, int]]:
    spans, first = [], 0
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(iter(lines).__next__):
            if token.type == tokenize.NEWLINE:
                spans.append((first or token.start[0], token.start[0]))
                first = 0
            elif token.type != tokenize.COMMENT and token.string.strip():
                first = first or token.start[0]
    return spans
