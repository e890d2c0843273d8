"""Tells what an exception from XLA means, and puts it in one short line."""

import re

from opcov.core.facts import Event

_OUT_OF_MEMORY = re.compile(r"Out of memory allocating|can't allocate memory|std::bad_alloc")
_NATIVE_TRACE = re.compile(r"\s*(\*\*\* Begin stack trace|Exception raised from|Status Propag)")
# Before 2.9, what a failed check has to say comes after its stack.
_INNER_TRACE = re.compile(
    r"\s*\*\*\* Begin stack trace.*?End stack trace \*\*\*\s*(?=\S)", re.DOTALL
)


def event_of(error: Exception) -> Event:
    starved = isinstance(error, MemoryError) or _OUT_OF_MEMORY.search(str(error))
    return "out of memory" if starved else "raised"


def describe(error: BaseException) -> str:
    said = _NATIVE_TRACE.split(_INNER_TRACE.sub(": ", str(error)))[0].strip()
    return f"{type(error).__name__}: {said}"[:800].encode(errors="replace").decode()
