"""Notes who asked for the value of an unbacked size, at the moment when the guard fails.

Later is too late: Dynamo clears the traceback, and C++ frames are never in it.
"""

import re
import traceback
from dataclasses import dataclass
from types import FrameType
from typing import Any

import torch
from torch.fx.experimental.symbolic_shapes import GuardOnDataDependentSymNode

from opcov.core import places
from opcov.core.places import Place

# The code that evaluates a guard for others.
_EVALUATING = re.compile(
    r"torch/(fx/experimental/(symbolic_shapes|sym_node|recording|_size_hinting)|__init__"
    r"|utils/_sympy/\w+|_inductor/sizevars)\.py|opcov/backends/traced/guards\.py"
)
_CALLERS_OF_NATIVE_CODE = re.compile(r"run_node|__torch_\w+__|__call__|call_(function|method)")


@dataclass(frozen=True)
class Asked:
    frames: list[Place]  # outermost first, down to the one that asked
    natively: str  # the C++ that asked, if it was C++
    by_dynamo: bool  # on behalf of the Python that it was reading


def watch() -> None:
    """From now on, each failed guard has an `Asked` as its attribute `opcov_asked`."""
    stock = GuardOnDataDependentSymNode.__init__

    def noting(error: Any, *arguments: Any) -> None:
        stock(error, *arguments)
        error.opcov_asked = _asked()

    GuardOnDataDependentSymNode.__init__ = noting  # type: ignore[method-assign,assignment]


def _asked() -> Asked:
    stack = list(traceback.walk_stack(None))
    asking = [each for each in stack if not _EVALUATING.search(each[0].f_code.co_filename)]
    frames = places.of_frames(traceback.StackSummary.extract(iter(asking), limit=60))[::-1]
    # C++ passes its file and line to the guard.
    passed = (f.f_locals for f, _ in stack[:12] if f.f_code.co_filename.endswith("sym_node.py"))
    native = next((f"{each['file']}:{each['line']}" for each in passed if each.get("file")), "")
    natively = ""
    if own_line := re.search(r"(aten/src|torch/csrc)/.*", native):  # not one of SymInt's operators
        natively = own_line[0]
    elif native or _CALLERS_OF_NATIVE_CODE.fullmatch(frames[-1].function):
        natively = f"the C++ code of {_op_in([frame for frame, _ in asking])}"
    return Asked(frames, natively, not natively and "/torch/_dynamo/" in frames[-1].file)


def _op_in(frames: list[FrameType]) -> str:
    """The op that was being called, from frames that are innermost first."""
    for frame in frames:
        names = frame.f_locals
        if frame.f_code.co_name == "_engine_run_backward":
            return str(getattr(torch._C._current_autograd_node(), "name", lambda: "backward")())
        node = names.get("node", names.get("n"))
        called = names.get("func", getattr(node, "target", None))
        for each in (names.get("self"), called):
            if isinstance(each, torch._ops.OpOverload | torch._ops.OpOverloadPacket):
                return str(each).split(".")[1]
        if name := called if isinstance(called, str) else getattr(called, "__name__", ""):
            return name
    return "an op"
