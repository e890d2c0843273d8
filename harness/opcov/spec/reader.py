"""Reads YAML into plain data, within limits, and finds the line of any part of it.

The data is built from the parser's events in one pass. That is where depth and alias expansion
can be refused before they cost anything, and where a key that stands twice is still visible.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import yaml

MAX_DEPTH = 40
MAX_KEYS = 1_000
MAX_ITEMS = 200_000
MAX_SPEC_NODES = 500_000
MAX_ALIASED_NODES = 5_000_000

Location = Sequence[str | int]

_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"
_LONGEST_NUMBER = 99
_NBSP = "\N{NO-BREAK SPACE}".encode()
_TYPED = yaml.SafeLoader("")
_TRUTH = {"yes": True, "on": True, "no": False, "off": False}
# YAML 1.1 wants a dot and a signed exponent, and takes 010 for octal and 1:30 for ninety.
_INTEGER = re.compile(r"[-+]?[0-9][0-9_]*")
_FLOAT = re.compile(r"[-+]?([0-9][0-9_]*\.?[0-9_]*|\.[0-9][0-9_]*)([eE][-+]?[0-9]+)?")


class Word(str):
    """An unquoted scalar such as `no` or `inf`: a name in one place, a value in another."""

    @property
    def value(self) -> bool | float | None:
        lower = self.lower()
        return None if lower == "none" else _TRUTH[lower] if lower in _TRUTH else float(lower)


class Unreadable(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line = line
        self.message = message


@lru_cache(maxsize=4096)
def _plain_scalar(text: str) -> Any:
    if text == "None" or text.lower() in _TRUTH or text in ("inf", "-inf", "nan"):
        return Word(text)
    if _INTEGER.fullmatch(text):
        return int(text.replace("_", ""))
    if _FLOAT.fullmatch(text):
        return float(text.replace("_", ""))
    tag = _TYPED.resolve(yaml.ScalarNode, text, (True, False))
    if tag.endswith(("null", "bool", "float", "int")) and ":" not in text:
        with suppress(ValueError):  # `0x_` has the form of a number, and no digits
            return _TYPED.yaml_constructors[tag](_TYPED, yaml.ScalarNode(tag, text))
    return text


@dataclass
class Entry:
    """A name at the top level of a file, and what stands under it."""

    name: str
    line: int
    data: Any
    anchor: str | None  # its own
    anchors: list[str]  # its own and those inside it


@dataclass
class Document:
    """The entries of a file, over all of its YAML documents."""

    entries: list[Entry] = field(default_factory=list)
    aliased: set[str] = field(default_factory=set)
    repeated_keys: list[tuple[int, str]] = field(default_factory=list)  # line, message
    # By id(): the lines of a mapping's keys or a list's items, or the line of a block's `|`.
    # Each holds its object, so that no id is used again.
    places: dict[int, tuple[object, Any]] = field(default_factory=dict)

    def line_of(self, entry: Entry, location: Location, offset: int = 0) -> int:
        """The line of the deepest part of `location` that exists; `offset` counts within text."""
        line, data = entry.line, entry.data
        for step in location:
            try:
                line, data = self.places[id(data)][1][step], data[step]
            except (LookupError, TypeError):
                return line
        if offset and isinstance(data, str) and id(data) in self.places:
            return int(self.places[id(data)][1]) + offset
        return line


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Builder:
    def __init__(self, content: bytes) -> None:
        self.document = Document()
        self.places = self.document.places
        self.next_event: Any = yaml.CSafeLoader(content).get_event
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # value, size, height
        self.new_anchors: list[str] = []
        self.nodes = 0
        self.allowed = MAX_SPEC_NODES  # what `nodes` may reach in this entry
        self.aliased = 0
        self.deepest = 0

    def read(self) -> Document:
        entries = self.document.entries
        while (event := self.next_event()) is not None:
            if isinstance(event, yaml.MappingStartEvent):
                for name, line, start in self._pairs():
                    if len(entries) == MAX_ITEMS:
                        raise Unreadable(line, _above("specs", MAX_ITEMS, "a run"))
                    self.new_anchors, self.allowed = [], self.nodes + MAX_SPEC_NODES
                    data = self._value(start, 1)
                    own = None if isinstance(start, yaml.AliasEvent) else start.anchor
                    entries.append(Entry(name, line, data, own, self.new_anchors))
            elif isinstance(event, yaml.NodeEvent) and self._value(event, 0) is not None:
                raise Unreadable(_line(event), "a spec file maps names to specs: `my_op: {...}`")
        return self.document

    def _pairs(self) -> Iterator[tuple[str, int, Any]]:
        while type(key := self.next_event()) is not yaml.MappingEndEvent:
            if type(key) is not yaml.ScalarEvent:
                raise Unreadable(_line(key), "a key must be a name; quote it if it has brackets")
            yield key.value, _line(key), self.next_event()

    def _value(self, event: Any, depth: int) -> Any:
        if type(event) is yaml.AliasEvent:
            return self._alias(event, depth)
        if not event.anchor:
            return self._node(event, depth)
        before, outer, self.deepest = self.nodes, self.deepest, depth
        value = self._node(event, depth)
        self.anchors[event.anchor] = value, self.nodes - before, self.deepest - depth
        self.new_anchors.append(event.anchor)
        self.deepest = max(outer, self.deepest)
        return value

    def _node(self, event: Any, depth: int) -> Any:
        if event.tag and not event.tag.endswith((":str", ":int", ":float", ":map", ":seq")):
            raise Unreadable(_line(event), f"YAML tags such as {event.tag} are not read; quote it")
        kind = type(event)
        if kind is yaml.ScalarEvent:
            text = event.value
            self.nodes += 1 + len(text) // 64
            if event.style == "|":
                self.places[id(text)] = text, _line(event)
            quoted = event.style or (event.tag and event.tag.endswith(":str"))
            return text if quoted or len(text) > _LONGEST_NUMBER else _plain_scalar(text)
        self.nodes += 1
        if self.nodes > self.allowed:
            raise Unreadable(_line(event), _above("values", MAX_SPEC_NODES, "a spec"))
        if depth >= self.deepest:
            self._reach(depth + 1, event)
        return self._mapping(depth + 1) if kind is yaml.MappingStartEvent else self._list(depth + 1)

    def _reach(self, depth: int, event: Any) -> None:
        if depth > MAX_DEPTH:
            raise Unreadable(_line(event), _TOO_DEEP)
        self.deepest = max(self.deepest, depth)

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise Unreadable(
                _line(event),
                f"alias *{event.anchor} needs an anchor &{event.anchor} that ends before it",
            )
        value, size, height = self.anchors[event.anchor]
        self.document.aliased.add(event.anchor)
        self._reach(depth + height, event)
        self.nodes += size
        self.aliased += size
        if self.nodes > self.allowed or self.aliased > MAX_ALIASED_NODES:
            limits = f"{MAX_SPEC_NODES:,} values a spec or {MAX_ALIASED_NODES:,} a file"
            raise Unreadable(_line(event), f"aliases expand past the limit of {limits}; use fewer")
        return value

    def _list(self, depth: int) -> list[Any]:
        items: list[Any] = []
        lines: list[int] = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            if len(items) == MAX_ITEMS:
                raise Unreadable(lines[0], _above("values", MAX_ITEMS, "a list"))
            lines.append(event.start_mark.line + 1)
            items.append(self._value(event, depth))
        self.places[id(items)] = items, lines
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        lines: dict[str, int] = {}
        sources: list[Any] = []
        for count, (key, line, start) in enumerate(self._pairs()):
            if count == MAX_KEYS:
                raise Unreadable(line, _above("keys", MAX_KEYS, "a mapping"))
            if key == "<<":
                # What is merged lands on this level, not below it.
                value = self._value(start, depth - (type(start) is yaml.AliasEvent))
                more = value if isinstance(value, list) else [value]
                if not all(isinstance(source, dict) for source in more):
                    raise Unreadable(line, "`<<` merges mappings: `<<: *name`")
                sources += more
                continue
            if key in own:
                self.document.repeated_keys.append((line, f"key {key!r} stands twice; drop one"))
            own[key], lines[key] = self._value(start, depth), line
        if sources:
            merged: dict[str, Any] = {}
            for source in sources:
                for key, line in self.places[id(source)][1].items():
                    lines.setdefault(key, line)
                merged |= {key: value for key, value in source.items() if key not in merged}
            own = merged | own
        self.places[id(own)] = own, lines
        return own


def _above(what: str, limit: int, per: str) -> str:
    return f"more {what} than the limit of {limit:,} {per}; use fewer"


def read(content: bytes) -> Document:
    try:
        return _Builder(content).read()
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, content) from None
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise Unreadable(line, f"not text ({error.reason}); save the file as UTF-8") from None


def _syntax_fault(error: yaml.MarkedYAMLError, content: bytes) -> Unreadable:
    problem = error.problem or ""
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    if "nesting depth" in problem:  # a newer libyaml has a limit of its own, and looks ahead
        return Unreadable(line, _TOO_DEEP)
    start = error.context_mark.line + 1 if error.context_mark else line
    lines = content.split(b"\n", line)
    pasted = (n for n in (line - 1, line, start) if 0 < n <= len(lines) and _NBSP in lines[n - 1])
    if found := next(pasted, None):
        line, fix = found, "this line has a no-break space; type an ordinary one"
    elif b"".join(lines[line - 1 : line]).startswith(b"```"):
        fix = "remove the Markdown fence"
    elif "tab" in problem or "cannot start any token" in problem:
        fix = "indent with spaces, not tabs, and quote text that starts with a symbol"
    elif "mapping values" in problem:
        fix = "check the indentation; code with ': ' in it goes under `run: |`"
    elif "expected ':'" in problem:
        line, fix = start, "write `key: value`, with a space; code of several lines needs `run: |`"
    elif "quoted" in (error.context or "") and "end of stream" in problem:
        line, fix = start, "close the quote that opens on this line"
    elif "flow" in (error.context or ""):
        line = start
        fix = "close the bracket that opens on this line, or quote the text inside it"
    else:
        fix = "check the indentation and the quotes; code is safest under `run: |`"
    return Unreadable(line, f"YAML syntax: {problem} ({fix})")
