"""Loads spec files, and reports all of their faults at once."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from harness.errors import Fault, SpecFaults
from harness.spec import reader
from harness.spec.cases import NamedSpec
from harness.spec.files import MAX_FILE_BYTES, display
from harness.spec.validation import validate

MAX_CASES = 200_000


@dataclass
class Loader:
    """Holds the rules that span files: one spec to a name, and the limit on cases."""

    faults: list[Fault] = field(default_factory=list)
    cases: int = 0
    _names: dict[str, tuple[str, int]] = field(default_factory=dict)
    _loaded: dict[Path, list[NamedSpec]] = field(default_factory=dict)

    def load(self, file: Path) -> list[NamedSpec]:
        """The sound specs of a file. Once there is a fault anywhere, none should be run."""
        if file not in self._loaded:
            try:
                with _no_collection():
                    self._loaded[file] = list(self._specs(file))
            except reader.Unreadable as error:
                self.faults.append(Fault(display(file), error.line, error.message))
                self._loaded[file] = []
        return self._loaded[file]

    def raise_faults(self) -> None:
        if self.faults:
            raise SpecFaults(self.faults)

    def _specs(self, file: Path) -> Iterator[NamedSpec]:
        shown = display(file)
        document = reader.read(_content(file))
        self.faults += [Fault(shown, *repeat) for repeat in document.repeated_keys]
        for name, line, data in document.entries:
            if _is_template(name, data, document):
                continue
            if problem := self._claim(name, shown, line):
                self.faults.append(Fault(shown, line, problem))
            spec = validate(data)
            if isinstance(spec, list):
                for found in spec:
                    at = document.line_of(name, line, found.location, found.code_line)
                    self.faults.append(Fault(shown, at, f"{name}: {found.message}"))
                continue
            before, self.cases = self.cases, self.cases + spec.case_count
            if before <= MAX_CASES < self.cases:
                problem = f"{self.cases:,} cases are above the limit of {MAX_CASES:,} a run"
                self.faults.append(Fault(shown, line, f"{name}: {problem}; use fewer params"))
            yield NamedSpec(name, spec, file, line)

    def _claim(self, name: str, file: str, line: int) -> str | None:
        if not name.strip() or not name.isprintable() or "::" in name:
            return f"{name!r} cannot name a pytest item; use printable text without '::'"
        if name in self._names:
            first_file, first_line = self._names[name]
            return f"{name}: the name is used twice, first at {first_file}:{first_line}; rename one"
        self._names[name] = file, line
        return None


def load(files: Iterable[Path]) -> list[NamedSpec]:
    loader = Loader()
    specs = [spec for file in files for spec in loader.load(file)]
    loader.raise_faults()
    return specs


def _content(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise reader.Unreadable(1, f"cannot be read: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise reader.Unreadable(1, "the file is above the limit of 10 MB; split it")
    return content


def _is_template(name: str, data: object, document: reader.Document) -> bool:
    """An entry that is there to be merged into specs, and is not one itself."""
    complete = isinstance(data, dict) and "run" in data and "inputs" in data
    shared = name in document.anchored or name.startswith(("_", "x-"))
    return name.startswith(".") or (shared and not complete)


@contextmanager
def _no_collection() -> Iterator[None]:
    """Loading makes many objects and no garbage; collecting would double its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
