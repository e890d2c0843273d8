"""Keeps a run from changing the user's files, while it sees its own changes.

Where the system allows it, the run gets mounts of its own, with an overlay on each folder. That
holds for C++ and for subprocesses too. Elsewhere Python's own file calls go to a copy, and
Landlock, if the kernel has it, refuses all other writes.
"""

import ctypes
import os
import re
import struct
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from opcov.scan.runs.inside.shadow import Shadow, is_below

_LIBC = ctypes.CDLL(None, use_errno=True)
_NEW_MOUNTS, _NEW_USERS = 0x20000, 0x10000000
_BIND, _RECURSIVE, _PRIVATE = 0x1000, 0x4000, 0x40000
_NOT_FILES = ("/proc", "/sys", "/dev", "/run")
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF, _NO_NEW_PRIVILEGES = 444, 445, 446, 38
# Landlock's rights to write, remove, make and move, and from its third version to truncate.
_WRITES, _TRUNCATE = 0x3FF2, 0x4000


def protect(
    folder: Path, home: str, *, overlay: bool
) -> Literal["mounts", "python", "python only"]:
    """Keeps this process's writes from the user's files, and says by which means.

    `folder` is the run's own, and `home` the program's. The process must have one thread.
    """
    shared = [str(folder.parent), *_download_caches()]
    covered = _overlay(folder, shared, home) if overlay and _own_mounts() else []
    writable = [*covered, *shared, *_NOT_FILES]
    needed = (os.getcwd(), home, tempfile.gettempdir())
    if all(is_below(os.path.realpath(each), covered) for each in needed):
        _refuse_other_writes(writable)
        return "mounts"
    # What a subprocess or C++ does with temporary files should work, and needs no protection.
    os.environ["TMPDIR"] = tempfile.tempdir = tempfile.mkdtemp(dir=folder)
    Shadow(str(folder / "shadow"), writable).install()
    return "python" if _refuse_other_writes(writable) else "python only"


def _download_caches() -> list[str]:
    """The folders of pretrained weights, which stay writable so that they are fetched once."""
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    hugging_face = os.path.join(os.environ.get("HF_HOME") or f"{cache}/huggingface", "hub")
    hubs = {
        "huggingface_hub": os.environ.get("HF_HUB_CACHE") or hugging_face,
        "torchvision": os.path.join(os.environ.get("TORCH_HOME") or f"{cache}/torch", "hub"),
    }
    for library in hubs.keys() & sys.modules.keys():
        with suppress(OSError):
            os.makedirs(hubs[library], exist_ok=True)
    return [os.path.realpath(hub) for hub in hubs.values() if os.path.isdir(hub)]


def _own_mounts() -> bool:
    uid, gid = os.geteuid(), os.getegid()
    if _LIBC.unshare(_NEW_MOUNTS):
        if _LIBC.unshare(_NEW_MOUNTS | _NEW_USERS):
            return False
        maps = {"setgroups": "deny", "uid_map": f"{uid} {uid} 1", "gid_map": f"{gid} {gid} 1"}
        try:
            for name, text in maps.items():
                Path("/proc/self", name).write_text(text)
        except OSError:
            return False
    return _mount("none", "/", flags=_RECURSIVE | _PRIVATE)  # or the mounts would reach the host


def _mount(source: str, target: str, kind: str = "", flags: int = 0, options: str = "") -> bool:
    names = map(os.fsencode, (source, target, kind))
    return not _LIBC.mount(*names, ctypes.c_ulong(flags), options.encode())


def _overlay(folder: Path, shared: Sequence[str], home: str) -> list[str]:
    """Mounts an overlay wherever it can, and returns the folders that now have one."""
    table = Path("/proc/self/mountinfo").read_text(errors="surrogateescape").splitlines()
    points = {re.sub(r"\\(\d{3})", lambda m: chr(int(m[1], 8)), row.split()[4]) for row in table}
    working, opened = os.getcwd(), []

    def handle(path: str | Path) -> str:
        """A name that still leads there when a mount hides the path, and needs no quoting."""
        opened.append(os.open(path, os.O_PATH))
        return f"/proc/self/fd/{opened[-1]}"

    real, covered = {path: handle(path) for path in shared}, []
    layers = handle(folder)
    wide = list(_without_mounts_inside("/", points))
    # Without root, an overlay cannot write below a folder of another user's.
    own = {_widest_own(each) for each in (working, home, os.path.expanduser("~")) if os.geteuid()}
    narrow = [each for each in sorted(own - {*wide}) if is_below(each, wide)]
    for number, (lower, source) in enumerate([(each, handle(each)) for each in wide + narrow]):
        upper, work = f"{layers}/upper{number}", f"{layers}/work{number}"
        for each in (upper, work):
            os.mkdir(each)
        options = f"lowerdir={source},upperdir={upper},workdir={work},"
        # The first lets a folder be renamed, but needs root.
        choices = ("redirect_dir=on", "userxattr")
        if any(_mount("overlay", lower, "overlay", options=options + each) for each in choices):
            covered.append(lower)
    for path, source in real.items():
        if is_below(path, covered):
            _mount(source, path, flags=_BIND)
    os.chdir(working)  # into the overlay
    for descriptor in opened:
        os.close(descriptor)
    return covered


def _widest_own(path: str) -> str:
    """The outermost folder from which all the way down to `path` belongs to this user."""
    widest, me = "/", (os.geteuid(), os.getegid())
    with suppress(OSError):
        for each in (real := Path(path).resolve(), *real.parents):
            if (each.stat().st_uid, each.stat().st_gid) != me:
                break
            widest = str(each)
    return widest


def _without_mounts_inside(path: str, points: set[str]) -> Iterator[str]:
    """The largest writable folders that hold no mount, which an overlay would hide."""
    if not any(point != path and is_below(point, [path]) for point in points):
        if not os.statvfs(path).f_flag & os.ST_RDONLY:
            yield path
        return
    for entry in list(os.scandir(path)):
        if entry.is_dir(follow_symlinks=False) and entry.path not in _NOT_FILES:
            with suppress(OSError):
                yield from _without_mounts_inside(entry.path, points)


def _refuse_other_writes(writable: Sequence[str]) -> bool:
    version = _LIBC.syscall(_CREATE_RULESET, None, ctypes.c_size_t(0), 1)
    if version < 2:  # the first refuses every move of a file to another folder
        return False
    rights = _WRITES | (_TRUNCATE if version > 2 else 0)
    rules = _LIBC.syscall(_CREATE_RULESET, struct.pack("Q", rights), ctypes.c_size_t(8), 0)
    for path in filter(os.path.isdir, writable):
        descriptor = os.open(path, os.O_PATH)
        _LIBC.syscall(_ADD_RULE, rules, 1, struct.pack("=Qi", rights, descriptor), 0)
        os.close(descriptor)
    _LIBC.prctl(_NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    refused = not _LIBC.syscall(_RESTRICT_SELF, rules, 0)
    os.close(rules)
    return refused
