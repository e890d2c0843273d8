"""Shortens what torch and the compilers say, so that it can be shown and compared."""

import re

_NATIVE_TRACE = re.compile(r"\s*(\*\*\* Begin stack trace|Exception raised from|Status Propag)")
# What a failed check has to say can come after its stack.
_INNER_TRACE = re.compile(
    r"\s*\*\*\* Begin stack trace.*?End stack trace \*\*\*\s*(?=\S)", re.DOTALL
)
_NUMBERS = re.compile(r"\w*\[[^\]]*\](\{[^}]*\})?|0x[0-9a-f]+|-?\d+(\.\d+)?")


def describe(error: BaseException) -> str:
    """An exception's type and message, without native stack traces."""
    said = _NATIVE_TRACE.split(_INNER_TRACE.sub(": ", str(error)))[0].strip()
    return f"{type(error).__name__}: {said}"[:800].encode(errors="replace").decode()


def kind_and_words(described: str) -> tuple[str, str]:
    """An exception's type and its own words, from a line such as Python ends a traceback with."""
    kind, _, words = described.partition(":")
    return kind, words


def tells_of_no_memory(text: str) -> bool:
    """Whether a message or a log says that the host had no memory left."""
    return bool(re.search(r"MemoryError|Out of memory|can't allocate memory|bad_alloc", text))


def signature(message: str) -> str:
    """A message's first line without its numbers and shapes, so that equal failures are equal."""
    return _NUMBERS.sub("#", message.strip().partition("\n")[0])[:200]
