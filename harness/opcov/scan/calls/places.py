"""Whose line made a call: the user's, or a library's on the user's behalf."""

import importlib.util
import os
import sys
import sysconfig
from functools import lru_cache
from pathlib import PurePath
from types import FrameType
from typing import Literal

from opcov.scan.calls.journal import Place

_PACKAGE_FOLDERS = ("site-packages", "dist-packages")
_DATA_LOADING = os.path.join("torch", "utils", "data", "")


def _folder_of(package: str) -> str:
    spec = importlib.util.find_spec(package)
    return os.path.join(os.path.dirname(spec.origin) if spec and spec.origin else package, "")


_TORCH, _OURS = _MACHINERY = (_folder_of("torch"), _folder_of("opcov"))
_HOUSEKEEPING = tuple(
    os.path.join(_TORCH, *path.split("/"))
    for path in ("optim/", "utils/data/", "nn/modules/module.py")
)


@lru_cache(maxsize=4096)
def _owner(file: str) -> Literal["machinery", "library", "user"]:
    if file.startswith((*_MACHINERY, "<frozen")):
        return "machinery"
    if any(folder in PurePath(file).parts for folder in _PACKAGE_FOLDERS):
        return "library"
    return "machinery" if file.startswith(sysconfig.get_path("stdlib")) else "user"


def caller() -> FrameType | None:
    """The innermost frame that is not torch's, Python's or ours."""
    frame: FrameType | None = sys._getframe(1)
    while frame and _owner(frame.f_code.co_filename) == "machinery":
        frame = frame.f_back
    return frame


def here() -> Place:
    inner = frame = caller()
    while frame and _owner(frame.f_code.co_filename) != "user":
        frame = frame.f_back
    if inner is None:
        return Place("<torch>", 0)
    innermost = (inner.f_code.co_filename, inner.f_lineno)
    if frame is None or frame is inner:
        return Place(*innermost)
    return Place(frame.f_code.co_filename, frame.f_lineno, *innermost)


def author(frame: FrameType | None) -> str:
    """The library file that this frame runs, or "" for all of the user's own code."""
    file = frame.f_code.co_filename if frame else ""
    return file if _owner(file) == "library" else ""


def housekeeping() -> bool:
    """Whether torch makes this call for its own ends, as Adam reads its step count."""
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code.co_filename.startswith(_OURS):
        frame = frame.f_back
    return frame is not None and frame.f_code.co_filename.startswith(_HOUSEKEEPING)


def loading_data() -> bool:
    """A DataLoader's code runs on the host, whatever the model's device."""
    frame: FrameType | None = sys._getframe(1)
    while frame and _DATA_LOADING not in frame.f_code.co_filename:
        frame = frame.f_back
    return frame is not None


def shown(file: str, folder: str) -> str:
    """From the package's name on, or relative to `folder`."""
    path = PurePath(file)
    for index, part in enumerate(path.parts):
        if part in _PACKAGE_FOLDERS:
            return str(PurePath(*path.parts[index + 1 :]))
    return str(path.relative_to(folder)) if path.is_relative_to(folder) else file
