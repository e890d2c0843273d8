"""What the variables of a scope stand for, at one point of its code."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from opcov.fix.text import names_in
from opcov.fix.values import Lost, Number, Rows, Value


def lost(values: Iterable[Value | None], reason: str) -> Lost:
    """What stands for unusable values. Of a count, only holding it on the device is given up."""
    given = [value for value in values if value]
    chains = [each.held if isinstance(each, Number) else each.chains for each in given]
    return Lost(reason=reason, chains=frozenset().union(*chains))


def _mask_names(value: Value) -> frozenset[str]:
    masks = (
        part.mask if isinstance(part, Rows) else part.counts
        for part in value.parts()
        if isinstance(part, Rows | Number)
    )
    return frozenset().union(*(names_in(f"{mask} {mask.whole}") for mask in masks if mask))


@dataclass
class Variables:
    # Those that hold a selection or a count.
    tracked: dict[str, Value] = field(default_factory=dict)
    # Masks and temporaries that can be used again, by the code that made them.
    known: dict[str, Value] = field(default_factory=dict)
    # For a selection that is no copy, the variables whose memory it may share.
    shares: dict[str, frozenset[str]] = field(default_factory=dict)

    def copy(self) -> "Variables":
        return Variables(dict(self.tracked), dict(self.known), dict(self.shares))

    def change(self, name: str, in_place: bool = False) -> None:
        """Forgets all that relied on a variable's value."""
        if not in_place:
            self.tracked.pop(name, None)
        self.known = {code: each for code, each in self.known.items() if name not in names_in(code)}
        for other, value in self.tracked.items():
            if name in _mask_names(value) or (in_place and name in self.shares.get(other, ())):
                self.tracked[other] = lost([value], f"`{name}` changes while `{other}` is in use")


def merge(*paths: Variables | None) -> Variables | None:
    """What holds after any of several paths. None stands for one that does not get here."""
    live = [path for path in paths if path]
    if not live:
        return None
    merged = live[0].copy()
    for other in live[1:]:
        merged.known = {k: v for k, v in merged.known.items() if other.known.get(k) == v}
        merged.shares |= other.shares
        for name in sorted({*merged.tracked, *other.tracked}):
            merged.tracked[name] = _either(name, merged.tracked.get(name), other.tracked.get(name))
    return merged


def _either(name: str, one: Value | None, other: Value | None) -> Value:
    if one and one == other:
        return one
    if isinstance(one, Rows) and isinstance(other, Rows) and one.mask == other.mask:
        either = one.then(one.code, clean=one.clean and other.clean)
        if one.axis == other.axis:
            return replace(either, old=one.old, chains=one.chains | other.chains)
    return lost([one, other], f"`{name}` is not the same selection on every path that leads here")
