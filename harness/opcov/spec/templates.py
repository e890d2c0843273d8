"""Tells a template, which is there to be merged into specs, from a spec with a slip in it."""

from opcov.spec.model import Spec
from opcov.spec.reader import Document, Entry

_REQUIRED = {"run", "inputs"}
_KEYS = set(Spec.keys())


def is_template(entry: Entry, document: Document) -> bool:
    """Whether an entry is a template. With no leading dot, what could be a faulty spec is not."""
    if entry.name.startswith("."):
        return True
    marked = entry.anchor or (entry.anchors and entry.name.startswith(("_", "x-")))
    if not marked or _is_complete(entry.data):
        return False
    keys = entry.data.keys() if isinstance(entry.data, dict) else set()
    used = not document.aliased.isdisjoint(entry.anchors)
    if keys & _REQUIRED:
        return used and keys <= _KEYS
    return used or keys <= _KEYS


def slip(template: Entry) -> str | None:
    """Why skipping this template might lose a spec."""
    if not template.anchors:
        return "a leading dot marks a template, but there is no &anchor; to run it, drop the dot"
    # A template may also hold others, each with an anchor.
    if isinstance(template.data, dict) and template.anchors == [template.anchor]:
        for name, inner in template.data.items():
            if _is_complete(inner):
                return f"the spec {name!r} is inside this template; indent it less"
    return None


def _is_complete(data: object) -> bool:
    return isinstance(data, dict) and data.keys() >= _REQUIRED
