"""Starts a program as `python` would. Imports no torch, which the program may want to set up."""

import builtins
import fcntl
import importlib.machinery
import importlib.util
import io
import linecache
import os
import runpy
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from opcov.scan.runs.messages import UserProgram

TYPED = "typed"  # the file that holds what any run has read from standard input


def first_on_path(program: UserProgram) -> str:
    return os.getcwd() if program.is_module else os.path.dirname(os.path.realpath(program.target))


def run(program: UserProgram, sources: Mapping[str, bytes]) -> None:
    """Runs the program as __main__, which runpy's public functions would remove too early."""
    module = ModuleType("__main__")
    vars(module).update(__builtins__=builtins)
    sys.modules["__main__"] = module
    sys.argv[:] = ["-m" if program.is_module else program.target, *program.arguments]
    if not getattr(sys.flags, "safe_path", False):
        sys.path.insert(0, first_on_path(program))
    _replace_sources(sources)
    if program.is_module:
        runpy._run_module_as_main(program.target)  # type: ignore[attr-defined]
        return
    file = os.path.abspath(program.target)
    loader = importlib.machinery.SourceFileLoader("__main__", file)
    vars(module).update(__file__=file, __loader__=loader, __cached__=None)
    source = sources.get(os.path.realpath(file)) or Path(file).read_bytes()
    code = compile(source, file, "exec", dont_inherit=True)
    lines = io.StringIO(importlib.util.decode_source(source)).readlines()
    linecache.cache[file] = (0, None, lines, file)  # quoted as it runs, whatever is edited later
    exec(code, vars(module))


def _replace_sources(sources: Mapping[str, bytes]) -> None:
    loader: Any = importlib.machinery.SourceFileLoader
    stock = loader.get_code

    def get_code(self: Any, name: str) -> Any:
        source = sources.get(os.path.realpath(self.path))
        return stock(self, name) if source is None else self.source_to_code(source, self.path)

    loader.get_code = get_code


class _SharedInput(io.RawIOBase):
    """Gives what earlier runs have read, and then reads on and keeps that for later runs."""

    def __init__(self, kept: Path) -> None:
        self._kept, self._offset = kept, 0

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        with self._kept.open("ab+") as kept:
            fcntl.flock(kept, fcntl.LOCK_EX)
            if not (data := os.pread(kept.fileno(), len(buffer), self._offset)):
                if os.isatty(0) and not os.isatty(1):  # the program's own prompt is not shown
                    with suppress(OSError):
                        os.write(0, b"opcov: the program waits for input: ")
                kept.write(data := os.read(0, len(buffer)))
        buffer[: len(data)] = data
        self._offset += len(data)
        return len(data)


def share_input(kept: Path) -> None:
    if sys.stdin:
        shared = io.BufferedReader(_SharedInput(kept))
        sys.stdin = io.TextIOWrapper(shared, sys.stdin.encoding, sys.stdin.errors)
