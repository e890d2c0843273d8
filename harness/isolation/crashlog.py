"""Finds the cause of a death in a process's standard error, where it is seldom the last line."""

import re
import signal

_CAUSES = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^F\d{4} [\d:. ]+\S+\] (.*(?:\nStatus: .*)?)",  # absl's LOG(FATAL)
        r"^[\d :.-]+: F \S+\] (.*(?:\nStatus: .*)?)",  # tsl's
        r"^terminate called .*\n\s*what\(\):\s*(.*)",
        r"^(terminate called .*)",
        r"^((?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): .*)",  # glibc
        r"^((?:double free|corrupted |Fatal glibc error|LLVM ERROR|SystemExit).*)",
        r"^(\*\*\* (?:stack smashing|buffer overflow).*)",
    )
]
_ANNOUNCED = re.compile(r"^\*\*\* (SIG[A-Z]+) received by PID", re.MULTILINE)  # libtpu's handler
_TAIL_CHARACTERS = 4000


def fatal_message(log: str) -> str:
    """Empty where the process gave no reason."""
    for cause in _CAUSES:
        if found := cause.findall(log):
            return " ".join(found[-1].split())[:800]
    return ""


def announced_signal(log: str) -> str | None:
    """The signal that a handler has caught, in a process that may take a minute to end."""
    found = _ANNOUNCED.search(log)
    return found[1] if found and found[1] in signal.Signals.__members__ else None


def tail(log: str) -> str:
    """Without the interpreter's list of extension modules, which would crowd out the rest."""
    return re.sub(r"(?m)^Extension modules: .*\n?", "", log).rstrip()[-_TAIL_CHARACTERS:]
