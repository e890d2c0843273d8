"""Which files are specs. Light enough to be asked in projects that do not use opcov."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from opcov.core.errors import BadInput

MAX_FILE_BYTES = 10_000_000
SPEC_FOLDER = "op_specs"
BASELINE_FOLDER = "expected"
CATALOG_FOLDER = "generated"

# The keys that only a spec has together. UTF-16 passes once its zero bytes are gone.
_SIGNS = {
    "run": re.compile(r"""[ \t{,"']run["']? *:"""),
    "inputs": re.compile(r"""[ \t{,"']inputs["']? *:"""),
    "shape": re.compile(
        r"""[ \t{,"'](shape|dtypes?)["']? *:|[ {"]values"?:[\s\[-]*(\d|true|false)|inputs: *{}"""
    ),
}
_NAMED_DIMENSION = re.compile(r": *\[(\d+, *)*[a-z]\w{0,20}(, *\w+)*\]")
_NESTED_KEY = re.compile(r"[ \t{,](\w{2,8}) *:")


def bundled() -> Path:
    """The folder of opcov's own specs: beside the package in a checkout, inside it in a wheel."""
    package = Path(__file__).resolve().parents[1]
    inside = package / SPEC_FOLDER
    return inside if inside.is_dir() else package.parents[1] / SPEC_FOLDER


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")


@cache
def home(file: Path) -> Path:
    """The folder whose expected/ holds this file's baselines."""
    return next((folder for folder in file.parents if folder.name == SPEC_FOLDER), file.parent)


def name_in_home(path: Path) -> str:
    """Spells a path as results do, with nothing that depends on the machine."""
    return path.relative_to(home(path)).as_posix()


def in_spec_folder(path: Path) -> bool:
    return SPEC_FOLDER in path.parts


def is_catalog(folder: Path) -> bool:
    return folder.name == CATALOG_FOLDER and folder.parent.name == SPEC_FOLDER


def spec_signs(file: Path) -> int:
    """Counts a spec's three keys in the text, so that a spec with a syntax fault is noticed."""
    if not os.path.isfile(file):  # opening a pipe would wait for ever
        return 0
    try:
        with file.open("rb") as stream:
            text = stream.read(65_536).replace(b"\0", b"").decode("latin-1")
    except OSError:
        return 0
    absent = [key for key, sign in _SIGNS.items() if not sign.search(text)]
    if len(absent) == 1 and _NAMED_DIMENSION.search(text) and _misspelt(absent[0], text):
        return len(_SIGNS)
    return len(_SIGNS) - len(absent)


def _misspelt(key: str, text: str) -> bool:
    """Whether the text has the key with a letter dropped, added or moved, as in `rnu`."""
    found = (word.lower() for word in _NESTED_KEY.findall(text))
    return any(abs(len(w) - len(key)) < 2 and len(set(w) ^ set(key)) < 2 for w in found)


def walk(
    folder: Path, *, catalog: bool = True, skip: Sequence[str] = (), strict: bool = False
) -> Iterator[Path]:
    """The YAML files below a folder, in a fixed order."""
    for parent, folders, names in os.walk(folder, onerror=_unreadable if strict else None):
        here = Path(parent)
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".")
            and name not in (BASELINE_FOLDER, "node_modules", "site-packages")
            and not any(fnmatch(name, pattern) for pattern in skip)
            and (catalog or not is_catalog(here / name))
        )
        yield from filter(is_yaml, (here / name for name in sorted(names)))


def _unreadable(error: OSError) -> None:
    raise BadInput(f"{error.filename}: cannot be read: {error.strerror}")


def find(paths: Iterable[Path], *, full: bool = False) -> list[Path]:
    """Lists the spec files of these files and folders or, with none, the bundled ones."""
    found: list[Path] = []
    named = list(paths)
    for path in named:
        if path.is_dir():
            found += walk(path.resolve(), strict=True)
        elif path.is_file():
            found.append(path.resolve())
        else:
            raise BadInput(f"{path}: no such file or folder")
    return list(dict.fromkeys(found if named else walk(bundled(), catalog=full)))


def display(path: Path) -> str:
    """Spells a path for a message: from the working folder, if it is below it."""
    return str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else str(path)
