"""Tells what an exception or a log from XLA means."""

import re

from opcov.core.facts import Event
from opcov.core.messages import tells_of_no_memory

# OpenXLA's errors 0100, 0101 and 1000.
_OUT_OF_MEMORY = re.compile(
    r"Error allocating device buffer|Attempting to (allocate|reserve) \d|Ran out of memory in"
)
# OpenXLA's error 0200, which lists "User" as the cause where the program is at fault.
_HALTED = re.compile(r"halted (unexpectedly|prematurely)", re.IGNORECASE)
_MACHINE = re.compile(r"observed errors are: \[[^\]]*(Hardware|Network|Power)[^\]]*\]")
_START_FAILURE = re.compile(r"(?m)^.*(?:initialization failed|already in use|Error: ).*")
# A refusal of a dynamic size, which no earlier case can have brought about.
ABOUT_SIZES = re.compile(
    r"symbolic sizes|SymNode|SymInt|SizeError|dynamic (dim|input)|_dynamic\b|<=\d"
)


def event_of(error: Exception) -> Event:
    text = f"{type(error).__name__}: {error}"
    if machine_trouble(text):
        return "machine trouble"
    if _HALTED.search(text):
        return "halted"
    return "out of memory" if isinstance(error, MemoryError) or out_of_memory(text) else "raised"


def out_of_memory(text: str) -> bool:
    """Whether a message or a log says that the host or the device had no memory left."""
    return tells_of_no_memory(text) or bool(_OUT_OF_MEMORY.search(text))


def machine_trouble(text: str) -> str:
    """The words in which a message or a log blames hardware, network or power, if it does."""
    found = _MACHINE.search(text)
    return found[0] if found else ""


def explain_failed_start(log: str, otherwise: str) -> str:
    """Why the device did not open, and what to do about it where that is known."""
    said = _START_FAILURE.findall(log)
    cause = said[-1].strip()[:600] if said else otherwise
    if "Couldn't mmap" in log:
        return (
            f"{cause}. The limit on locked memory (ulimit -l) is probably too low. To fix: set "
            "LimitMEMLOCK=infinity in the systemd service, or give Docker --ulimit memlock=-1."
        )
    if re.search("busy|already in use|Operation not permitted", cause):
        return f"{cause}. Stop whatever else uses the chip; some VMs stay busy until recreated."
    return f"{cause}."
