"""Loads a program, and runs it in eager PyTorch."""

import linecache
from collections.abc import Collection, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any

import torch

from opcov.backends.xla import private as xla
from opcov.core.facts import Job, Point
from opcov.oracle.nests import leaves, to_host

PROGRAM_FILE = "<case>"
HOST = torch.device("cpu")


class LoadedProgram:
    def __init__(self, job: Job) -> None:
        self.job = job
        source = job.program.source
        linecache.cache[PROGRAM_FILE] = (len(source), None, source.splitlines(True), PROGRAM_FILE)
        self.names: dict[str, Any] = {"__name__": "case"}
        exec(compile(source, PROGRAM_FILE, "exec"), self.names)

    def inputs(self, device: torch.device, point: Point, pad: int) -> list[torch.Tensor]:
        return list(self.names["inputs"](device, *point.sizes.values(), pad))

    def call(self, device: torch.device, args: Sequence[torch.Tensor], entry: str) -> Any:
        return list(args) if self.job.control == "producer" else self.names[entry](device, *args)

    def parts(self, value: Any, args: Sequence[torch.Tensor], written: Collection[int]) -> Any:
        """What is compared: the result, any gradients, and the inputs that were written to."""
        parts = {"result": value}
        if self.job.program.mode == "backward" and self.job.control != "producer":
            parts["result"], parts["gradients"] = value
        names = self.job.program.input_names
        return parts | {f"input {names[position]}": args[position] for position in sorted(written)}


@dataclass
class Reference:
    program: LoadedProgram
    value: Any
    before: list[torch.Tensor]
    after: list[torch.Tensor]
    written: set[int]
    returned: set[int]  # inputs that are part of the result, and are compared as that
    random_state: torch.Tensor
    _parts: dict[frozenset[int], dict[str, Any]] = field(default_factory=dict)

    @classmethod
    def run(cls, program: LoadedProgram, args: list[torch.Tensor], mode: Any = None) -> "Reference":
        before = [copy_of(tensor, HOST) for tensor in args]
        versions = [xla.version(tensor) for tensor in args]
        # Only backward changes what eager PyTorch computes; the other modes concern XLA.
        entry = "run" if program.job.program.mode == "backward" else "op"
        with mode or nullcontext():
            value = program.call(HOST, args, entry)
        # Some kernels, batch_norm's among them, write without raising the version.
        written = {
            position
            for position, (old, new) in enumerate(zip(before, args, strict=True))
            if xla.version(new) != versions[position] or not same(old, new)
        }
        results = {id(leaf) for _, leaf in leaves(value)}
        returned = {position for position, tensor in enumerate(args) if id(tensor) in results}
        return cls(program, value, before, args, written, returned, torch.get_rng_state())

    def parts(self, written: Collection[int]) -> dict[str, Any]:
        if (key := frozenset(written)) not in self._parts:
            self._parts[key] = to_host(self.program.parts(self.value, self.after, written))
        return self._parts[key]


def copy_of(eager: torch.Tensor, device: torch.device) -> torch.Tensor:
    """A leaf that requires a gradient if the original does."""
    return eager.detach().to(device, copy=True).requires_grad_(eager.requires_grad)


def same(old: torch.Tensor, new: torch.Tensor) -> bool:
    if torch.equal(old, new):
        return True
    return old.shape == new.shape and bool(((old == new) | (old.isnan() & new.isnan())).all())
