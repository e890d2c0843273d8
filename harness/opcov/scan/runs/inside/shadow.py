"""Sends Python's file calls to a private copy, where mounts cannot protect the user's files.

A folder that the program changes is mirrored as links to its real entries. A write replaces one
link with a copy, and a rename or a removal acts on the link. Forked processes share the mirror.
"""

import builtins
import io
import os
import pathlib
import shutil
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Literal

import torch

from opcov.scan.runs.inside import hooks

# name: makes, moves or removes an entry. content: changes the file that the path leads to.
_Use = Literal["read", "list", "name", "content"]
_USES: dict[str, tuple[_Use, ...]] = {
    **dict.fromkeys(("stat", "lstat", "access", "readlink", "chdir"), ("read",)),
    **dict.fromkeys(("listdir", "scandir"), ("list",)),
    **dict.fromkeys(("mkdir", "rmdir", "remove", "unlink", "mkfifo"), ("name",)),
    **dict.fromkeys(("chmod", "chown", "utime", "truncate", "setxattr"), ("content",)),
    **dict.fromkeys(("rename", "replace"), ("name", "name")),
    "link": ("content", "name"),
}
_PATH_KEYWORDS = (("path", "file", "src", "filename"), ("dst", "filename"))
_WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


def is_below(path: str, folders: Iterable[str]) -> bool:
    return any(path == each or path.startswith(os.path.join(each, "")) for each in folders)


class Shadow(threading.local):
    _inside = False  # our own file calls go straight through

    def __init__(self, root: str, exempt: Sequence[str]) -> None:
        self._root, self._exempt = root, exempt

    def install(self) -> None:
        for name, uses in _USES.items():
            hooks.wrap(os, name, partial(self._call, uses))
        hooks.wrap(os, "symlink", self._symlink)
        hooks.wrap(os, "open", self._open_descriptor)
        hooks.wrap(os, "getcwd", lambda getcwd: self._unmirrored(getcwd()))
        for module in (builtins, io):
            hooks.wrap(module, "open", self._open)
        if accessor := getattr(pathlib, "_normal_accessor", None):
            # Python 3.10's pathlib has bound the functions that were just replaced.
            for name in vars(type(accessor)).keys() & {*_USES, "symlink", "getcwd"}:
                if hasattr(getattr(type(accessor), name), "__self__"):
                    setattr(accessor, name, getattr(os, name))
            accessor.open = builtins.open
        hooks.wrap(torch, "save", self._save)
        with suppress(ImportError):
            import safetensors.torch

            hooks.wrap(safetensors.torch, "serialize_file", self._save)
            reader = safetensors.safe_open
            for module in list(sys.modules.values()):
                if getattr(module, "__dict__", {}).get("safe_open") is reader:
                    hooks.wrap(module, "safe_open", partial(self._call, ("read",)))
        shutil._use_fd_functions = False  # type: ignore[attr-defined]

    def _open(self, original: Any, file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        use: _Use = "content" if set(mode) & set("wax+") else "read"
        return original(self._path(file, use), mode, *args, **kwargs)

    def _open_descriptor(self, original: Any, path: Any, flags: int, *args: Any, **kw: Any) -> Any:
        use: _Use = "content" if flags & _WRITING_FLAGS else "read"
        return original(self._path(path, use, kw.get("dir_fd")), flags, *args, **kw)

    def _symlink(self, original: Any, src: Any, dst: Any, *args: Any, **kwargs: Any) -> Any:
        return original(src, self._path(dst, "name", kwargs.get("dir_fd")), *args, **kwargs)

    def _save(self, original: Any, obj: Any, f: Any, *args: Any, **kwargs: Any) -> Any:
        return original(obj, self._path(f, "content"), *args, **kwargs)

    def _call(
        self, uses: Sequence[_Use], original: Callable[..., Any], *args: Any, **kw: Any
    ) -> Any:
        given = list(args or ["."] * (uses == ("list",) and not kw))
        for index, use in enumerate(uses):
            folder = kw.get("dir_fd", kw.get(("src_dir_fd", "dst_dir_fd")[index]))
            if index < len(given):
                given[index] = self._path(given[index], use, folder)
            elif name := next((each for each in _PATH_KEYWORDS[index] if each in kw), None):
                kw[name] = self._path(kw[name], use, folder)
        return original(*given, **kw)

    def _unmirrored(self, path: str) -> str:
        return path.removeprefix(self._root) or "/" if is_below(path, [self._root]) else path

    def _path(self, given: Any, use: _Use, folder: int | None = None) -> Any:
        if self._inside or not isinstance(given, str | bytes | os.PathLike) or not os.fspath(given):
            return given
        self._inside = True
        try:
            base = os.getcwd() if folder is None else os.readlink(f"/proc/self/fd/{folder}")
            parent, name = os.path.split(os.path.abspath(os.path.join(base, os.fsdecode(given))))
            path = os.path.join(self._resolved(parent), name)
            if use in ("content", "list"):
                path = self._resolved(path)
            if is_below(path, self._exempt):
                return given
            found = self._to_change(path, use) if use in ("name", "content") else self._seen(path)
            moved = os.readlink("/proc/self/cwd").startswith(self._root)
            return given if found == path and not moved else found
        finally:
            self._inside = False

    def _resolved(self, path: str) -> str:
        return self._unmirrored(os.path.realpath(self._seen(self._unmirrored(path))))

    def _is_stand_in(self, mirrored: str) -> bool:
        """Whether a link is ours. The doubled slash tells it from a link of the program's."""
        return os.path.islink(mirrored) and os.readlink(mirrored).startswith("//")

    def _seen(self, path: str) -> str:
        """Where the entry is that the program should find at `path`."""
        if not os.path.isdir(self._root):
            return path
        current, parts = self._root, [part for part in path.split("/") if part]
        for index, part in enumerate(parts):
            current = os.path.join(current, part)
            if self._is_stand_in(current):
                return os.path.join(os.readlink(current)[1:], *parts[index + 1 :])
        return current

    def _to_change(self, path: str, use: _Use) -> str:
        if not os.path.isdir(self._root):
            self._mirror("/", self._root)
        current = self._root
        for part in filter(None, path.split("/")):
            current = os.path.join(current, part)
            if self._is_stand_in(current):
                real = os.readlink(current)[1:]
                if os.path.isdir(real) and not os.path.islink(real):
                    self._mirror(real, current)
                elif use == "content" and os.path.isfile(real):
                    os.replace(shutil.copy2(real, f"{self._root}.{os.getpid()}"), current)
        return current

    def _mirror(self, real: str, mirrored: str) -> None:
        with suppress(FileNotFoundError, IsADirectoryError):
            os.unlink(mirrored)
        os.makedirs(mirrored, exist_ok=True)
        for name in os.listdir(real) if os.access(real, os.R_OK) else ():
            with suppress(FileExistsError):
                os.symlink("/" + os.path.join(real, name), os.path.join(mirrored, name))
