"""Runs a spec's real programs in eager PyTorch, to admit only cases that can be judged."""

from pathlib import Path
from typing import Any

import torch

from opcov.backends.base import CPU_TOLERANCES
from opcov.core.jobs import HIGH, Sizes
from opcov.oracle.answers import Oracle
from opcov.oracle.nests import all_leaves
from opcov.program.render import job_for
from opcov.spec.cases import NamedSpec, expand, size_points
from opcov.spec.model import Spec


def objection(spec: dict[str, Any]) -> str | None:
    """Why the spec would not be a fair test; None if it would."""
    for case in expand(NamedSpec("trial", Spec.model_validate(spec), Path(), 1)):
        oracle = Oracle(job_for(case, CPU_TOLERANCES))
        # Many ops rightly refuse sizes 0 and 1. To refuse another, one must hold a fixed size.
        for sizes in size_points(case.spec):
            if min(sizes.values()) > 1:
                try:
                    _check(oracle, sizes)
                except Exception as error:
                    return f"at {sizes}: {error}".splitlines()[0]
    return None


def _check(oracle: Oracle, sizes: Sizes) -> None:
    reference = oracle.reference(sizes, HIGH)
    tensors = [leaf for _, _, leaf in all_leaves(reference.parts) if torch.is_tensor(leaf)]
    if tensors and not any(tensor.numel() for tensor in tensors):
        raise ValueError("the result is empty")
    if oracle.job.compare == "shape":
        return
    if oracle.vacuous(reference) or any(tensor.isnan().any() for tensor in tensors):
        raise ValueError("the result is not finite, so an input is outside the op's domain")
    if oracle.judge(oracle.reseeded(reference, sizes, HIGH, 2), reference, sizes, HIGH).difference:
        raise ValueError("eager PyTorch's own result fails the comparison")
