"""Finds the case that a user means."""

import difflib
from collections.abc import Sequence

from opcov.core.errors import BadInput
from opcov.spec.cases import Case, NamedSpec, expand

_LISTED = 15
_LONGEST_QUERY = 300


def find_case(query: str, specs: Sequence[NamedSpec]) -> Case:
    """Finds a case by its id, or by the name of a spec that has one case."""
    query = query.strip()
    owners = [spec for spec in specs if query == spec.name or query.startswith(f"{spec.name}[")]
    cases = [case for spec in owners for case in expand(spec)]
    named = [case for case in cases if case.id == query]
    named = named or [case for case in cases if case.origin.name == query]
    if len(named) == 1:
        return named[0]
    if named:
        raise BadInput(_listing(f"{query!r} has {len(named)} cases; name one:", named))
    query = query[:_LONGEST_QUERY]
    if near := _closest(query, cases or _related(query, specs)):
        raise BadInput(_listing(f"no case {query!r}; near matches:", near))
    raise BadInput(f"no case {query!r}, and none like it; for a spec of your own, give its file")


def _related(query: str, specs: Sequence[NamedSpec]) -> list[Case]:
    """The cases of the specs whose name or op holds the word, or is spelt much like it."""
    word = query.partition("[")[0].lower()
    names = {spec.name.lower() for spec in specs}
    alike = set(difflib.get_close_matches(word, names, n=5))
    return [
        case
        for spec in specs
        if spec.name.lower() in alike or word in f"{spec.name} {spec.spec.op or ''}".lower()
        for case in expand(spec)
    ]


def _closest(query: str, cases: list[Case]) -> list[Case]:
    matcher = difflib.SequenceMatcher(b=query.lower())

    def likeness(case: Case) -> tuple[bool, float]:
        matcher.set_seq1((case.id if "[" in query else case.origin.name).lower())
        return case.op == query, matcher.quick_ratio() if len(cases) > 2000 else matcher.ratio()

    return sorted(cases, key=likeness, reverse=True)


def _listing(heading: str, cases: list[Case]) -> str:
    more = [f"and {len(cases) - _LISTED:,} more"] if len(cases) > _LISTED else []
    return "\n  ".join([heading, *(case.id for case in cases[:_LISTED]), *more])
