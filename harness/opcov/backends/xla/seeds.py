"""Spares a warm worker the two graphs that torch_xla compiles to learn a backward seed's size.

Those graphs test our seed, and not the op. The gradient's own graph stays the very same.
"""

from typing import Any

import torch
import torch_xla

from opcov.backends.xla import private as xla
from opcov.backends.xla.deferral import TESTED_RELEASES
from opcov.core.jobs import BACKWARD_SEEDS
from opcov.oracle.loading import LoadedProgram

_TESTED = ".".join(torch_xla.__version__.split(".")[:2]) in TESTED_RELEASES
_AS_WRITTEN = compile(BACKWARD_SEEDS, "<seeds>", "eval")


def use_quick_seeds(program: LoadedProgram) -> None:
    """Redefines the program's run(), unless that has been done."""
    names = vars(program.module)
    if _TESTED and "opcov_seeds" not in names:
        names["opcov_seeds"] = _seeds
        exec(program.job.program.run.replace(BACKWARD_SEEDS, "opcov_seeds(outputs)"), names)


def _seeds(outputs: list[torch.Tensor]) -> Any:
    """Lets autograd check a copy of the output, whose size is known, and then swaps the seed in."""
    if len(outputs) != 1 or not _can_be_swapped(outputs[0]):
        return eval(_AS_WRITTEN, {"outputs": outputs})
    with torch.no_grad():
        copy = outputs[0].clone()
        with xla.asking_for_no_size():
            (seed,) = eval(_AS_WRITTEN, {"outputs": outputs})
    outputs[0].register_hook(lambda _: xla.overwrite(copy, seed))  # type: ignore[no-untyped-call]
    return [copy]


def _can_be_swapped(output: torch.Tensor) -> bool:
    """Whether it is dynamic and real, and no hook of the spec's would see the copy."""
    dynamic = any(isinstance(size, torch.SymInt) for size in output.shape)
    return dynamic and not (output.is_complex() or output.is_leaf or output._backward_hooks)
