"""Runs a spec's real programs in eager PyTorch, to admit only cases that can be judged."""

import math
from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from torch.utils._pytree import tree_leaves

from opcov.backends.xla.devices import CPU
from opcov.program.op import bindings
from opcov.program.render import render
from opcov.spec.cases import Case, NamedSpec, expand, size_points
from opcov.spec.fields import COMPARISONS
from opcov.spec.model import Spec

_HOST = torch.device("cpu")


def objection(spec: dict[str, Any]) -> str | None:
    """Why the spec would not be a fair test; None if it would."""
    for case in expand(NamedSpec("trial", Spec.model_validate(spec), Path(), 1)):
        program = render(case)
        names: dict[str, Any] = {}
        exec(program.source, names)
        # Many ops rightly refuse sizes 0 and 1. To refuse another, one must hold a fixed size.
        for sizes in size_points(case.spec):
            if min(sizes.values()) > 1:
                try:
                    _check(case, names, program.entry, list(sizes.values()))
                except Exception as error:
                    return f"at {sizes}: {error}".splitlines()[0]
    return None


def _check(case: Case, names: dict[str, Any], entry: str, sizes: list[int]) -> None:
    def run(seed: int) -> Any:
        args = names["inputs"](_HOST, *sizes)
        torch.default_generator.manual_seed(seed)
        return names[entry](_HOST, *args)

    want = run(1)
    if case.mode == "backward" and all(gradient is None for gradient in want[1]):
        raise ValueError("there is no gradient")
    tensors = [leaf for leaf in tree_leaves(want) if isinstance(leaf, torch.Tensor)]
    if tensors and not any(tensor.numel() for tensor in tensors):
        raise ValueError("the result is empty")
    if case.spec.compare == "shape":
        return
    if any(tensor.isnan().any() for tensor in tensors):
        raise ValueError("the result holds NaN, so an input is outside the op's domain")
    if not _holds(case, run(2), want, names["inputs"](_HOST, *sizes)):
        raise ValueError("eager PyTorch's own result fails the comparison")


def _holds(case: Case, got: Any, want: Any, inputs: list[torch.Tensor]) -> bool:
    def close(a: Any, b: Any) -> bool:
        rtol, atol = CPU.tolerances.get(case.dtype, CPU.tolerances["float32"])
        try:
            torch.testing.assert_close(a, b, rtol=rtol, atol=atol, check_dtype=False)
        except AssertionError:
            return False
        return True

    if case.spec.compare in COMPARISONS:
        pairs = zip(tree_leaves(got), tree_leaves(want), strict=True)
        return all(torch.equal(a, b) if torch.is_tensor(a) else a == b for a, b in pairs)
    names = {"torch": torch, "F": F, "math": math, "close": close, "got": got, "want": want}
    names |= dict(zip(case.spec.inputs, inputs, strict=True))
    exec("\n".join(bindings(case, case.spec.compare)), names)
    return bool(eval(case.spec.compare, names))
