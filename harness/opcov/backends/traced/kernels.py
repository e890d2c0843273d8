"""Keeps what Inductor's C++ compiler makes, by its source and its command, from run to run.

The private names here hold for torch 2.6 to 2.16.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any
from unittest import mock

import torch
from torch._inductor import codecache, cpp_builder, cpu_vec_isa

from opcov.backends.traced import scratch
from opcov.backends.traced.store import Store, default_folder

# With these a compiler finds other headers, libraries or programs.
_SEARCH_PATHS = ("CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH", "GCC_EXEC_PREFIX")
_stock_build = cpp_builder.CppBuilder.build
_stock_check = cpu_vec_isa.VecISA.check_build


def compiler_says(*options: str) -> str:
    command = [cpp_builder.get_cpp_compiler(), *options]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


@cache
def store() -> Store:
    """Its identity changes with torch's headers and libraries, the compiler and the processor."""
    package = Path(torch.__file__).parent
    files = [*(package / "lib").glob("*"), *(package / "_inductor").rglob("*.h")]
    for folder, _, names in os.walk(package / "include", followlinks=True):
        files += (Path(folder, name) for name in sorted(names))
    programs = [cpp_builder.get_cpp_compiler(), compiler_says("-print-prog-name=cc1plus")]
    files += map(Path, filter(None, map(shutil.which, programs)))
    stamps = sorted((str(f), (s := f.stat()).st_size, s.st_mtime_ns) for f in files if f.exists())
    first_core = Path("/proc/cpuinfo").read_text().partition("\n\n")[0]
    processor = re.findall(r"(?m)^(?:model|flags|Features|CPU part).*", first_core)
    settings = [os.environ.get(name) for name in _SEARCH_PATHS]
    versions = torch.__version__, torch.version.git_version, sys.version, compiler_says("--version")
    return Store(default_folder(), repr((versions, stamps, processor, settings)).encode())


def install() -> None:
    """Call it in the fork server, before the first compile."""
    scratch.claim()
    for name, folder in (("_HEADER_DIR", "headers"), ("_HEADER_LOCK_DIR", "headers/locks")):
        setattr(codecache, name, str(scratch.root() / folder))
    store().trim()
    _quick_tools()
    cpp_builder.CppBuilder.build = _build  # type: ignore[method-assign,assignment]
    cpu_vec_isa.VecISA.check_build = _check_build  # type: ignore[method-assign,assignment]


@cache
def _quick_tools() -> dict[str, str]:
    """The variables by which the compiler skips translations, and finds a quicker linker as `ld`.

    The stock linker takes a third of a kernel's time, gold a seventh and lld a twelfth.
    """
    named = (compiler_says(f"-print-prog-name=ld.{name}") for name in ("lld", "gold"))
    linker = next(filter(None, map(shutil.which, named)), None)
    if not linker or "COMPILER_PATH" in os.environ:
        return {"LC_ALL": "C"}
    (folder := scratch.root() / "linker").mkdir()
    (folder / "ld").symlink_to(linker)
    return {"LC_ALL": "C", "COMPILER_PATH": str(folder)}


def _build(builder: Any) -> tuple[bytes, str]:
    """Returns what torch 2.6 expects: the compiler's output, and the file that it made."""
    made = Path(builder.get_target_file_path())
    key = _key(shlex.split(builder.get_command_line()), made)
    if (kept := store().get(key)) is not None:
        made.parent.mkdir(parents=True, exist_ok=True)
        made.write_bytes(kept)
        return b"", str(made)
    try:
        with mock.patch.dict(os.environ, _quick_tools()):
            _stock_build(builder)
    except torch._inductor.exc.CppCompileError:
        _stock_build(builder)  # only a failure of the stock tools may become a verdict
    store().put(key, made.read_bytes())
    return b"", str(made)


def _key(command: list[str], made: Path) -> bytes:
    """The command, with the contents of its files in place of their paths, which vary."""
    words = [
        Path(word).read_bytes() if os.path.isabs(word) and os.path.isfile(word) else word.encode()
        for word in command[1:]
        if word != str(made)
    ]
    own_folder = re.escape(str(scratch.root())).encode() + rb"/\w+"
    return repr([re.sub(own_folder, b"", word) for word in words]).encode()


def _check_build(isa: Any, code: str) -> bool:
    """Inductor tries each instruction set in a new interpreter, which takes seconds."""
    key = repr(("instruction set", str(isa), code)).encode()
    if not store().get(key) and _stock_check(isa, code):
        store().put(key, b"works")
        return True
    return bool(store().get(key))
