"""Tells what an exception from torch.compile or torch.export means, under all its wrappers."""

import os
import re
import sys
import traceback
from collections.abc import Iterator
from types import FrameType

import torch

from opcov.core.jobs import PROGRAM_FILE
from opcov.core.messages import describe

# They add where an exception was passing through, and bury what it says.
_WRAPPERS = (
    "BackendCompilerFailed", "InductorError", "LoweringException", "TorchRuntimeError",
    "InternalTorchDynamoError",
)  # fmt: skip
_REWORDED = re.compile(r"Dynamo failed to run FX node|Failed running call_")
_GUARD = "GuardOnDataDependentSymNode"
_TORCH = os.path.dirname(os.path.dirname(torch.__file__)) + os.sep
# The code that evaluates a guard, and so is innermost in every one.
_EVALUATING = re.compile(
    r"torch/(fx/experimental/(symbolic_shapes|sym_node|recording)|__init__|utils/_sympy/\w+)\.py"
)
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
    guards = (each for each in chain if type(each).__name__ == _GUARD)
    telling = (e for e in chain if not (type(e).__name__ in _WRAPPERS or _REWORDED.match(str(e))))
    return next(guards, None) or next(telling, chain[-1])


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
    said = _GRAPH_BREAK.sub(r": \1", describe(cause)).replace(_TORCH, "")
    said = re.sub(r"\s*(\n\s*(While executing|from user code|Set TORCH)[\s\S]*)", "", said)
    said = re.sub(r"(?:/[\w.+-]+)*/opcov-inductor-[\w/.-]*", "the kernel", said)
    if said.endswith(": "):  # a bare assert
        frame, line = list(traceback.walk_tb(cause.__traceback__))[-1]
        said += f"in {_place(frame.f_code.co_filename, line, frame.f_code.co_name)}"
    return without_addresses(said)


def without_addresses(text: str) -> str:
    return re.sub(r" at 0x[0-9a-f]+", "", text)


def guard_at(error: Exception) -> str:
    """The code that asked for the value of an unbacked size. Empty for any other failure."""
    cause = root(error)
    if type(cause).__name__ != _GUARD:
        return ""
    frames = list(traceback.walk_tb(cause.__traceback__))
    asking = [each for each in frames if not _EVALUATING.search(each[0].f_code.co_filename)]
    if (native := _native_place(frames)) is not None or not asking:
        return native or f"the C++ code of {_op_in([frame for frame, _ in frames])}"
    frame, line = asking[-1]
    stacks = (getattr(each, "real_stack", None) for each in _chain(error))
    if "/torch/_dynamo/" in frame.f_code.co_filename and (traced := next(filter(None, stacks), [])):
        return _place(traced[-1].filename, traced[-1].lineno, traced[-1].name)
    if frame.f_code.co_name in _CALLERS_OF_NATIVE_CODE:
        return f"the C++ code of {_op_in([frame for frame, _ in frames])}"
    return _place(frame.f_code.co_filename, line, frame.f_code.co_name)


_CALLERS_OF_NATIVE_CODE = ("run_node", "__torch_function__", "__torch_dispatch__", "__call__")


def _native_place(frames: list[tuple[FrameType, int]]) -> str | None:
    """C++ passes its file and line to the guard. Empty where that is only SymInt's operator."""
    for frame, _ in frames:
        names = frame.f_locals
        if frame.f_code.co_filename.endswith("sym_node.py") and names.get("file"):
            inside = re.search(r"(aten/src|torch/csrc)/.*", names["file"])
            return f"{inside[0]}:{names['line']}" if inside else ""
    return None


def _op_in(frames: list[FrameType]) -> str:
    """The innermost op that was being called."""
    for frame in reversed(frames):
        names = frame.f_locals
        called = names.get("func") or getattr(names.get("node") or names.get("n"), "target", None)
        for each in (names.get("self"), called):
            if isinstance(each, torch._ops.OpOverload | torch._ops.OpOverloadPacket):
                return ".".join(str(each).split(".")[:2])
        if name := called if isinstance(called, str) else getattr(called, "__name__", ""):
            return name
    return "an op"


def _place(file: str, line: int | None, function: str) -> str:
    if file == PROGRAM_FILE:
        return "the spec's own code"
    homes = sorted((home for home in sys.path if file.startswith(home + os.sep)), key=len)
    return f"{os.path.relpath(file, homes[-1] if homes else os.path.dirname(file))}:{line} ({function})"
