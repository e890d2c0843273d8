"""Holds one call's outcome on a device against the same call in eager PyTorch."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only

from opcov.core.facts import Difference
from opcov.core.jobs import Job
from opcov.oracle import rounding
from opcov.oracle.compare import Comparison
from opcov.oracle.nests import Parts, plain_leaf

_UNINITIALISED = ("empty", "resize")


def comparing(job: Job, op: str, *, random: bool) -> Job:
    """The job, with a comparison that suits one of its calls rather than its result."""
    if random or job.compare == "shape" or any(word in op for word in _UNINITIALISED):
        return replace(job, compare="shape")
    return job if job.compare == "unordered" else replace(job, compare="close")


def difference(
    job: Job, call: Callable[[Any], Parts], arguments: Any, got: Parts, want: Parts | None = None
) -> Difference | None:
    """`call` takes a copy of the nest of arguments. `want` is its outcome, if that is known."""
    tensors = tensors_in(arguments)

    def run(moved: list[torch.Tensor], mode: Any = None) -> Parts:
        replaced = tree_map_only(torch.Tensor, lambda _: moved.pop(0), arguments)
        with mode or contextlib.nullcontext():
            return {part: tree_map(plain_leaf, nest) for part, nest in call(replaced).items()}

    want = want or run([tensor.detach().clone() for tensor in tensors])
    neighbours = cache(lambda: rounding.neighbours([t.detach() for t in tensors], run))
    return Comparison(job, tensors, want, neighbours).difference(got)


def tensors_in(nest: Any) -> list[torch.Tensor]:
    return [leaf for leaf in tree_leaves(nest) if isinstance(leaf, torch.Tensor)]
