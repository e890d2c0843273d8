"""A cache on disk that is bounded, and gives back exactly what was put or nothing."""

import contextlib
import hashlib
import os
import secrets
from pathlib import Path

VARIABLE = "OPCOV_CACHE"
LIMIT_BYTES = 2 * 2**30
_DIGEST_BYTES = 32


def default_folder() -> Path:
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(os.environ.get(VARIABLE) or Path(home, "opcov")).absolute() / "inductor"


class Store:
    """Any number of processes can share one. If it cannot be written, it is merely empty."""

    def __init__(self, folder: Path, identity: bytes, limit: int = LIMIT_BYTES) -> None:
        """`identity` stands for all that the values depend on, besides their keys."""
        self.folder, self._identity, self._limit = folder, identity, limit

    def get(self, key: bytes) -> bytes | None:
        file = self._file(key)
        with contextlib.suppress(OSError), file.open("rb") as stream:
            digest, value = stream.read(_DIGEST_BYTES), stream.read()
            if digest == _digest(file, value):
                with contextlib.suppress(OSError):
                    os.utime(file)
                return value
        return None

    def put(self, key: bytes, value: bytes) -> None:
        file = self._file(key)
        draft = file.with_name(secrets.token_hex(32))
        with contextlib.suppress(OSError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with draft.open("xb") as stream:
                stream.writelines([_digest(file, value), value])
            draft.replace(file)
        if len(value) > self._limit // 256 or file.name.startswith("00"):  # seldom, as it is slow
            self.trim()

    def trim(self) -> None:
        """Removes what was used longest ago, until the rest is within the limit."""
        found = []
        for file in self.folder.glob("[0-9a-f]" * 64):
            with contextlib.suppress(OSError):
                found.append((file.stat().st_mtime_ns, file.stat().st_size, file))
        kept = 0
        for _, size, file in sorted(found, reverse=True):
            kept += size
            if kept > self._limit:
                with contextlib.suppress(OSError):
                    file.unlink()

    def _file(self, key: bytes) -> Path:
        return self.folder / hashlib.sha256(self._identity + key).hexdigest()


def _digest(file: Path, value: bytes) -> bytes:
    """It covers the name, so that a whole entry under another key is refused too."""
    digest = hashlib.sha256(file.name.encode())
    digest.update(value)
    return digest.digest()
