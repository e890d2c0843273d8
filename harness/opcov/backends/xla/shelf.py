"""Keeps the dynamic inputs that a run left untouched, for the next case that would build them."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass

import torch

from opcov.backends.xla import private as xla
from opcov.core.facts import Job, Observation, Point
from opcov.oracle.reference import Reference, copy_of

_MAX_ENTRIES = 1000
# A sync would take every lazy tensor on the shelf into its graph.
_MAY_SYNC = re.compile("torch_xla|sync")


def _may_sync(job: Job) -> bool:
    return bool(_MAY_SYNC.search(job.program.source))


def may_borrow(job: Job) -> bool:
    return job.warm and job.program.reusable_inputs and not job.control and not _may_sync(job)


@dataclass(frozen=True)
class _Entry:
    key: Hashable
    dynamic: dict[int, torch.Tensor]  # by position
    states: list[object]
    random_state: torch.Tensor  # as inputs() left it; the op may draw on from there

    @classmethod
    def of(cls, key: Hashable, dynamic: dict[int, torch.Tensor]) -> "_Entry":
        states = [xla.tensor_state(tensor) for tensor in dynamic.values()]
        return cls(key, dynamic, states, torch.get_rng_state())

    def untouched(self) -> bool:
        try:
            return self.states == [xla.tensor_state(tensor) for tensor in self.dynamic.values()]
        except Exception:  # a write through an alias is traced only now, and may be refused
            return False

    def inputs(self, reference: Reference, device: torch.device) -> list[torch.Tensor]:
        """Any use changes a static input's state, so those are copied anew."""
        torch.set_rng_state(self.random_state)
        return [
            self.dynamic[i].requires_grad_(eager.requires_grad)
            if i in self.dynamic
            else copy_of(eager, device)
            for i, eager in enumerate(reference.before)
        ]


class Shelf:
    """Lends one entry to each run, and takes it back only if that run cannot have damaged it."""

    def __init__(self) -> None:
        self.tensors = 0
        self._entries: dict[Hashable, _Entry] = {}
        self._lent: _Entry | None = None

    def prepare_for(self, job: Job) -> None:
        if _may_sync(job):
            self._entries, self.tensors = {}, 0

    def lend(
        self,
        reference: Reference,
        point: Point,
        pad: int,
        device: torch.device,
        build: Callable[[], list[torch.Tensor]],
    ) -> list[torch.Tensor]:
        program = reference.program.job.program
        key = (program.inputs_key, *point.sizes.values(), pad)
        self._lent = self._remove(key)
        if self._lent and self._lent.untouched():
            return self._lent.inputs(reference, device)
        self._lent = None
        built = build()
        self._lent = _Entry.of(key, {i: built[i] for i, _ in program.dynamic_axes})
        return built

    def take_back(self, seen: Observation) -> None:
        entry, self._lent = self._lent, None
        raised_tracing = seen.event == "raised" and seen.stage in ("op", "backward")
        if entry and (seen.event == "agreed" or raised_tracing) and entry.untouched():
            self._entries[entry.key] = entry
            self.tensors += len(entry.dynamic)
        if len(self._entries) > _MAX_ENTRIES:
            self._remove(next(iter(self._entries)))

    def _remove(self, key: Hashable) -> _Entry | None:
        entry = self._entries.pop(key, None)
        self.tensors -= len(entry.dynamic) if entry else 0
        return entry
