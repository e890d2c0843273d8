"""Tells what an exception from torch.compile or torch.export means, under all its wrappers."""

import re
import traceback
from collections.abc import Iterator

from opcov.backends.traced import guards
from opcov.core import places
from opcov.core.jobs import PROGRAM_FILE
from opcov.core.messages import describe
from opcov.core.places import Place

# They add where an exception was passing through, and bury what it says.
_WRAPPERS = (
    "BackendCompilerFailed", "InductorError", "LoweringException", "TorchRuntimeError",
    "InternalTorchDynamoError",
)  # fmt: skip
_REWORDED = re.compile(r"Dynamo failed to run FX node|Failed running call_")
_GUARD = "GuardOnDataDependentSymNode"
_MACHINE = re.compile(
    r"No space left on device|Disk quota exceeded|Killed signal terminated program \w+"
    r"|Too many open files|No working C\+\+ compiler found"
)
_GRAPH_BREAK = re.compile(r"\s*\n\s*Explanation: (.*)[\s\S]*")


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen: set[int] = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = getattr(error, "inner_exception", None) or error.__cause__ or error.__context__


def root(error: Exception) -> Exception:
    """The exception that says what went wrong."""
    chain = [each for each in _chain(error) if isinstance(each, Exception)]
    failed_guards = (each for each in chain if type(each).__name__ == _GUARD)
    telling = (e for e in chain if not (type(e).__name__ in _WRAPPERS or _REWORDED.search(str(e))))
    return next(failed_guards, None) or next(telling, chain[-1])


def from_compiling(error: Exception) -> bool:
    """Whether it was raised before any graph could run."""
    return any(type(each).__name__ in (*_WRAPPERS, _GUARD) for each in _chain(error))


def machine_trouble(error: Exception) -> str:
    """What the machine lacks, if that is why the compiler has failed."""
    cause = root(error)
    if isinstance(cause, ImportError) and from_compiling(error) and _is_missing(cause):
        return f"the compiler cannot import what it needs ({cause}); install that"
    found = _MACHINE.search(str(cause))
    return found[0] if found else ""


def _is_missing(error: ImportError) -> bool:
    """A kernel that does not load has a path, and is the compiler's own work."""
    return error.path is None


def message_of(error: Exception) -> str:
    """The root's message, with no path of this machine. Its first line tells causes apart."""
    cause = root(error)
    if place := guard_at(error):
        question = re.sub(r"\s*\(unhinted: .*", "", str(cause).partition("\n")[0])
        return f"{_GUARD}: {question[:400]}, in {place}"
    if complaint := re.search(r"error: .*", getattr(cause, "output", "") or ""):
        return f"{type(cause).__name__}: {complaint[0][:600]}"
    said = places.without_local_paths(_GRAPH_BREAK.sub(r": \1", describe(cause)))
    said = re.sub(r"\s*(\n\s*(While executing|from user code|Set TORCH)[\s\S]*)", "", said)
    said = re.sub(r"(?:/[\w.+-]+)*/opcov-inductor-[\w/.-]*", "the kernel", said)
    if said == f"{type(cause).__name__}: " and (frames := frames_of(error)):  # a bare assert
        said += f"in {_place(frames[-1])}"
    return without_addresses(said)


def without_addresses(text: str) -> str:
    return re.sub(r" at 0x[0-9a-f]+", "", text)


def guard_at(error: Exception) -> str:
    """The code that asked for the value of an unbacked size. Empty for any other failure."""
    asked: guards.Asked | None = getattr(root(error), "opcov_asked", None)
    if not asked:
        return ""
    if asked.by_dynamo and (traced := traced_frames(error)):
        return _place(traced[-1])
    return asked.natively or _place(asked.frames[-1])


def frames_of(error: Exception) -> list[Place]:
    """Where the root was raised, outermost first, after the code that Dynamo was reading."""
    cause = root(error)
    asked: guards.Asked | None = getattr(cause, "opcov_asked", None)
    running = asked.frames if asked else places.of_frames(traceback.extract_tb(cause.__traceback__))
    own = places.users_innermost(traced_frames(error))
    return running if own is None else [own, *_below_the_users(running)]


def _below_the_users(frames: list[Place]) -> list[Place]:
    return [each for each in frames if not places.is_the_users(each.file)]


def traced_frames(error: Exception) -> list[Place]:
    """The code that Dynamo was reading, which is in no traceback because it was not running."""
    stacks = (getattr(each, "real_stack", None) for each in _chain(error))
    return places.of_frames(next(filter(None, stacks), []))


def _place(place: Place) -> str:
    return "the spec's own code" if place.file == PROGRAM_FILE else str(place)
