"""Loads spec files, and reports all of their faults at once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from opcov.core.errors import Fault, SpecFaults
from opcov.spec import reader
from opcov.spec.bulk import no_collection
from opcov.spec.cases import Case, NamedSpec, expand
from opcov.spec.files import MAX_FILE_BYTES, display, find
from opcov.spec.templates import is_template, slip
from opcov.spec.validation import amount, validate

MAX_CASES = 200_000
MAX_FAULTS = 10_000
_LONGEST_MESSAGE = 600
_AS_TEMPLATE = "; if this is a template, start its name with a dot"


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
                with no_collection():
                    self._loaded[file] = list(self._specs(file))
            except reader.Unreadable as error:
                self._add(display(file), error.line, error.message)
                self._loaded[file] = []
        return self._loaded[file]

    def raise_faults(self) -> None:
        if self.faults:
            raise SpecFaults(self.faults)

    def _add(self, file: str, line: int, message: str) -> None:
        """Notes a fault. It quotes the file, whose text must not act on a terminal or fill it."""
        if len(self.faults) > MAX_FAULTS:
            return
        if len(self.faults) == MAX_FAULTS:
            message = f"stopped here, after {MAX_FAULTS:,} faults"
        elif len(message) > _LONGEST_MESSAGE:
            message = f"{message[: _LONGEST_MESSAGE // 2]} ... {message[-_LONGEST_MESSAGE // 2 :]}"
        if not message.isprintable():
            message = "".join(c if c.isprintable() else repr(c)[1:-1] for c in message)
        self.faults.append(Fault(file, line, message))

    def _specs(self, file: Path) -> Iterator[NamedSpec]:
        shown = display(file)
        document = reader.read(_content(file))
        for repeat in document.repeated_keys:
            self._add(shown, *repeat)
        for entry in document.entries:
            name, line = entry.name, entry.line
            if len(self.faults) > MAX_FAULTS:
                return
            if is_template(entry, document):
                if problem := slip(entry):
                    self._add(shown, line, f"{name}: {problem}")
                continue
            if problem := self._claim(name, shown, line):
                self._add(shown, line, problem)
            spec = validate(entry.data)
            if isinstance(spec, list):
                for found in spec:
                    at = document.line_of(entry, found.location, found.code_line)
                    hint = _AS_TEMPLATE if entry.anchors and found.missing else ""
                    self._add(shown, at, f"{name}: {found.message}{hint}")
                continue
            before, self.cases = self.cases, self.cases + spec.case_count
            if before <= MAX_CASES < self.cases:
                problem = f"{amount(self.cases)} cases are above the limit of {MAX_CASES:,} a run"
                self._add(shown, line, f"{name}: {problem}; use fewer params")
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


def cases_in(paths: Iterable[Path]) -> list[Case]:
    """The cases of these files and folders or, with none, of all bundled specs."""
    return [case for origin in load(find(paths, full=True)) for case in expand(origin)]


def _content(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise reader.Unreadable(1, f"cannot be read: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise reader.Unreadable(1, "the file is above the limit of 10 MB; split it")
    return content
