"""Reads YAML into plain data, within limits, and finds the line of any part of it.

The data is built from the parser's events in one pass. That is where depth and alias expansion
can be refused before they cost anything, and where a key that stands twice is still visible.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

import yaml

MAX_DEPTH = 40
MAX_ALIASED_NODES = 5_000_000

Location = Sequence[str | int]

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
    if _INTEGER.fullmatch(text) and len(text) < 100:
        return int(text.replace("_", ""))
    if _FLOAT.fullmatch(text):
        return float(text.replace("_", ""))
    tag = _TYPED.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    if tag.endswith(("null", "bool", "float", "int")) and ":" not in text:
        return _TYPED.yaml_constructors[tag](_TYPED, yaml.ScalarNode(tag, text))
    return text


@dataclass
class Document:
    """The top-level entries of a file, over all of its YAML documents."""

    content: bytes
    entries: list[tuple[str, int, Any]] = field(default_factory=list)  # name, line, data
    anchored: set[str] = field(default_factory=set)
    repeated_keys: list[tuple[int, str]] = field(default_factory=list)  # line, message

    @cached_property
    def _nodes(self) -> dict[tuple[str, int], yaml.Node]:
        roots = yaml.compose_all(self.content, yaml.CSafeLoader)
        pairs = (
            pair for root in roots if isinstance(root, yaml.MappingNode) for pair in root.value
        )
        return {(key.value, _line(key)): value for key, value in pairs}

    def line_of(self, name: str, line: int, location: Location, offset: int = 0) -> int:
        """The line of the deepest part of `location` that exists; `offset` counts within text."""
        node = self._nodes.get((name, line))
        for step in location:
            found = _child(node, step)
            if found is None:
                return line
            line, node = found
        if offset and isinstance(node, yaml.ScalarNode) and node.style == "|":
            return _line(node) + offset
        return line


def _line(marked: Any) -> int:
    return int(marked.start_mark.line) + 1


def _child(node: yaml.Node | None, step: str | int) -> tuple[int, yaml.Node] | None:
    if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
        return _line(node.value[step]), node.value[step]
    if not isinstance(node, yaml.MappingNode):
        return None
    for key, value in reversed(node.value):
        if key.value == step:
            return _line(key), value
    for key, value in node.value:
        if key.value == "<<":
            for merged in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                if found := _child(merged, step):
                    return found
    return None


class _Builder:
    def __init__(self, content: bytes) -> None:
        self.document = Document(content)
        self.next_event: Any = yaml.CSafeLoader(content).get_event
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.nodes = 0
        self.aliased = 0

    def read(self) -> Document:
        while (event := self.next_event()) is not None:
            if isinstance(event, yaml.MappingStartEvent):
                for name, line, start in self._pairs():
                    self.document.entries.append((name, line, self._value(start, 1)))
                    if start.anchor and not isinstance(start, yaml.AliasEvent):
                        self.document.anchored.add(name)
            elif isinstance(event, yaml.NodeEvent) and self._value(event, 0) is not None:
                raise Unreadable(_line(event), "a spec file maps names to specs: `my_op: {...}`")
        return self.document

    def _pairs(self) -> Iterator[tuple[str, int, Any]]:
        while type(key := self.next_event()) is not yaml.MappingEndEvent:
            if type(key) is not yaml.ScalarEvent:
                raise Unreadable(_line(key), "a key must be a name; quote it if it has brackets")
            yield key.value, _line(key), self.next_event()

    def _value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event)
        if event.tag and not event.tag.endswith((":str", ":int", ":float", ":map", ":seq")):
            raise Unreadable(_line(event), f"YAML tags such as {event.tag} are not read; quote it")
        before = self.nodes
        self.nodes += 1
        if kind is yaml.ScalarEvent:
            typed = not event.style and not (event.tag or "").endswith(":str")
            value = _plain_scalar(event.value) if typed else event.value
            self.nodes += len(event.value) // 64
        elif depth > MAX_DEPTH:
            raise Unreadable(_line(event), f"nested deeper than the limit of {MAX_DEPTH} levels")
        elif kind is yaml.MappingStartEvent:
            value = self._mapping(depth + 1)
        else:
            value = []
            while type(item := self.next_event()) is not yaml.SequenceEndEvent:
                value.append(self._value(item, depth + 1))
        if event.anchor:
            self.anchors[event.anchor] = value, self.nodes - before
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise Unreadable(
                _line(event),
                f"alias *{event.anchor} needs an anchor &{event.anchor} that ends before it",
            )
        value, size = self.anchors[event.anchor]
        self.nodes += size
        self.aliased += size
        if self.aliased > MAX_ALIASED_NODES:
            raise Unreadable(
                _line(event), f"aliases expand past the limit of {MAX_ALIASED_NODES:,} values"
            )
        return value

    def _mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, line, start in self._pairs():
            value = self._value(start, depth)
            if key == "<<":
                for source in value if isinstance(value, list) else [value]:
                    if not isinstance(source, dict):
                        raise Unreadable(line, "`<<` merges mappings: `<<: *name`")
                    merged |= {k: v for k, v in source.items() if k not in merged}
                continue
            if key in own:
                self.document.repeated_keys.append((line, f"key {key!r} stands twice; drop one"))
            own[key] = value
        return merged | own if merged else own


def read(content: bytes) -> Document:
    try:
        return _Builder(content).read()
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error) from None
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise Unreadable(line, f"not text ({error.reason}); save the file as UTF-8") from None


def _syntax_fault(error: yaml.MarkedYAMLError) -> Unreadable:
    problem = error.problem or ""
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    if "tab" in problem or "cannot start any token" in problem:
        fix = "indent with spaces, not tabs, and quote text that starts with a symbol"
    elif "mapping values" in problem:
        fix = "check the indentation; code with ': ' in it goes under `run: |`"
    elif "flow" in (error.context or "") and error.context_mark:
        line = error.context_mark.line + 1
        fix = "close the bracket that opens on this line, or quote the text inside it"
    else:
        fix = "check the indentation and the quotes; code is safest under `run: |`"
    return Unreadable(line, f"YAML syntax: {problem} ({fix})")
