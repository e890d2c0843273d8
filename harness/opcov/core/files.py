"""Writes files, each new one complete before any old one goes, and words what can go wrong."""

import errno
import os
import secrets
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO, cast

from opcov.core.errors import BadInput, CannotRun


def write_atomically(
    files: Mapping[Path, Iterable[str] | bytes], *, remove: Iterable[Path] = ()
) -> None:
    """Replaces the files once all have been written, and then deletes the obsolete `remove`.

    A symbolic link stays a link, and a file keeps its mode. A path in both is kept.
    """
    drafts: dict[Path, Path] = {}
    try:
        for path, pieces in files.items():
            if path.exists() and not path.is_file():
                _write(path, "w", pieces)  # a device or a pipe is not replaced; a folder fails
                continue
            target = _resolved(path)
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_name(f".opcov-{secrets.token_hex(8)}.tmp")
            drafts[draft] = target
            _write(draft, "x", pieces, like=target)
        for draft, target in drafts.items():
            draft.replace(target)
    finally:
        for draft in filter(os.path.exists, drafts):
            draft.unlink()
    for path in remove:
        if Path(os.path.realpath(path)) not in drafts.values():
            path.unlink(missing_ok=True)


def _resolved(path: Path) -> Path:
    target = Path(os.path.realpath(path))
    if target.is_symlink():
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP), str(path))
    return target


def _write(file: Path, mode: str, pieces: Iterable[str] | bytes, like: Path | None = None) -> None:
    with file.open(mode, encoding="utf-8", errors="backslashreplace") as stream:
        if like and like.exists():
            file.chmod(stat.S_IMODE(like.stat().st_mode))
        if isinstance(pieces, bytes):
            cast(TextIO, stream).buffer.write(pieces)
        else:
            stream.writelines(pieces)
        if like:
            stream.flush()
            os.fsync(stream.fileno())


@contextmanager
def writing_to(place: Path | str) -> Iterator[None]:
    """Turns a failure to write into an error that names the place."""
    try:
        yield
    except OSError as error:
        raise CannotRun(f"cannot write to {place}: {error.strerror}") from None


@contextmanager
def reading(place: Path | str) -> Iterator[None]:
    """Turns a failure to read into an error that names the place."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"{place}: cannot be read: {error.strerror}") from None


def check_writable(folder: Path) -> None:
    """Refuses, before any work is done, a folder that can be neither written nor made."""
    folder = folder.absolute()
    existing = next(each for each in (folder, *folder.parents) if os.path.exists(each))
    if not existing.is_dir():
        raise BadInput(f"{existing} is a file, not a folder")
    if not os.access(existing, os.W_OK):
        raise CannotRun(f"cannot write to {existing}; choose another folder")


def check_replaceable(file: Path, sign: bytes, kind: str) -> None:
    """Refuses a file that has content, unless `sign` near its start shows it to be a `kind`."""
    if not os.path.exists(file):
        check_writable(file.parent)
    elif file.is_file():
        with writing_to(file), file.open("rb") as stream:
            head = stream.read(1024)
        if head and sign not in head:
            raise BadInput(f"{file} is not {kind}; move it, or choose another file")
