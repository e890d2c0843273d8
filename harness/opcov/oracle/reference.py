"""Runs a program in eager PyTorch, and tells which of its inputs a run has written to."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map

from opcov.oracle.loading import HOST, LoadedProgram
from opcov.oracle.nests import Parts, identical, plain_leaf


class Writes:
    """Watches the inputs of one run. Make it before the run."""

    def __init__(self, inputs: Sequence[torch.Tensor]) -> None:
        self._inputs = inputs
        self._versions = [tensor._version for tensor in inputs]

    def written(self) -> set[int]:
        """The positions of the inputs that were written to in place."""
        now = (tensor._version for tensor in self._inputs)
        return {position for position, v in enumerate(now) if v != self._versions[position]}

    def returned(self, parts: Parts) -> set[int]:
        """The positions of the inputs that are part of the result, and are compared as that."""
        results = {id(leaf) for leaf in tree_leaves(parts["result"])}
        return {position for position, tensor in enumerate(self._inputs) if id(tensor) in results}


@dataclass(frozen=True)
class Reference:
    """What eager PyTorch made of one set of inputs."""

    parts: Parts
    before: list[torch.Tensor]
    after: dict[str, torch.Tensor]  # the inputs again, by name
    written: set[int]
    returned: set[int]
    random_state: torch.Tensor

    @classmethod
    def run(
        cls,
        program: LoadedProgram,
        inputs: list[torch.Tensor],
        context: AbstractContextManager[Any] | None = None,
    ) -> "Reference":
        before, writes = [tensor.clone() for tensor in inputs], Writes(inputs)
        with context or nullcontext():
            parts = program.call(HOST, inputs)
        after = [plain_leaf(tensor) for tensor in inputs]
        # Some kernels, batch_norm's among them, write without raising the version.
        changed = {i for i, tensor in enumerate(after) if not identical(before[i], tensor)}
        return cls(
            {part: tree_map(plain_leaf, nest) for part, nest in parts.items()},
            before,
            dict(zip(program.job.program.input_names, after, strict=True)),
            writes.written() | changed,
            writes.returned(parts),
            torch.get_rng_state(),
        )

    def with_inputs(self, names: Collection[str]) -> Parts:
        """Its parts, and the named inputs as they were afterwards."""
        inputs: Parts = {"inputs": {name: self.after[name] for name in names}} if names else {}
        return self.parts | inputs
