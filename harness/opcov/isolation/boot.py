"""Starts the fork server, in this interpreter or in one that has nothing of opcov's.

It runs as a script, on whatever Python `--python` names.
"""

import json
import os
import sys
from importlib.machinery import PathFinder
from typing import Any


class _Lender:
    """Finds a few packages in the parent's environment, and leaves the rest of it out of sight."""

    def __init__(self, folders: "dict[str, str]") -> None:
        self.folders = folders

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        return PathFinder.find_spec(name, [self.folders[name]]) if name in self.folders else None


def _main(places: "dict[str, Any]", backend: str, listener: str, starter: str) -> None:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit(f"opcov needs Python 3.10 or later, and {sys.executable} is older")
    # The working folder comes last, so that a spec can import the user's modules.
    sys.path[:] = [*(places["path"] or filter(_is_elsewhere, sys.path)), os.getcwd()]
    sys.meta_path.insert(0, _Lender(places["lent"]))
    from opcov.isolation.server import main

    main(backend, int(listener), int(starter))


def _is_elsewhere(folder: str) -> bool:
    return os.path.realpath(folder) != os.path.dirname(os.path.realpath(__file__))


if __name__ == "__main__":
    _main(json.loads(sys.argv[1]), *sys.argv[2:])
