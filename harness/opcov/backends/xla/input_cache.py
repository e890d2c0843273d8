"""Keeps the dynamic inputs that a run left untouched, for the next case that would build them."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass

import torch

from opcov.backends.runtime import OpTrial
from opcov.backends.xla import private as xla
from opcov.core.facts import Observation
from opcov.core.jobs import Job

_MAX_ENTRIES = 1000
_MAX_ELEMENTS = 4096
_MAY_SYNC = re.compile("torch_xla|sync")


@dataclass(frozen=True)
class _CachedInputs:
    key: Hashable
    dynamic: dict[int, torch.Tensor]  # by position
    states: list[object]
    random_state: torch.Tensor  # as data() left it; the op may draw on from there

    def untouched(self) -> bool:
        try:
            return self.states == [xla.tensor_state(tensor) for tensor in self.dynamic.values()]
        except Exception:  # a write through an alias is traced only now, and may be refused
            return False


class InputCache:
    """Lends one entry to each run, and takes it back only if that run cannot have changed it."""

    def __init__(self) -> None:
        self.tensors = 0
        self._entries: dict[Hashable, _CachedInputs] = {}
        self._lent: _CachedInputs | None = None
        self._in_use = False

    def start_job(self, job: Job) -> None:
        program = job.program
        # A sync would take every lazy tensor in the cache into its graph.
        if may_sync := program.mode == "synced" or bool(_MAY_SYNC.search(program.op)):
            self._entries, self.tensors = {}, 0
        # Making a tensor computes its sizes up to the first 0, and a computed size stays so.
        one_axis_each = len(dict(program.dynamic_axes)) == len(program.dynamic_axes)
        small = all(0 < count <= _MAX_ELEMENTS for count in program.padded_elements)
        plain = program.producer_names == {"index_select"} and one_axis_each and small
        self._in_use = plain and job.warm and not job.control and not may_sync

    def lend(
        self, trial: OpTrial, device: torch.device, build: Callable[[], list[torch.Tensor]]
    ) -> list[torch.Tensor]:
        """The trial's inputs: from the cache, or else from `build`."""
        program, eager = trial.job.program, trial.reference.before
        if not self._in_use:
            return build()
        key = (program.inputs_key, *trial.point.sizes.values(), trial.pad)
        self._lent = entry = self._remove(key)
        if entry and entry.untouched():
            torch.set_rng_state(entry.random_state)
            # Any use changes a static input's state, so those are copied anew.
            return [
                entry.dynamic[i].requires_grad_(False) if i in entry.dynamic else tensor.to(device)
                for i, tensor in enumerate(eager)
            ]
        self._lent = entry = None
        built = build()
        dynamic = {i: built[i] for i, _ in program.dynamic_axes}
        states = [xla.tensor_state(tensor) for tensor in dynamic.values()]
        self._lent = _CachedInputs(key, dynamic, states, torch.get_rng_state())
        return built

    def take_back(self, seen: Observation) -> None:
        entry, self._lent = self._lent, None
        raised_tracing = seen.event == "raised" and seen.stage in ("op", "backward")
        if entry and (seen.event == "agreed" or raised_tracing) and entry.untouched():
            self._entries[entry.key] = entry
            self.tensors += len(entry.dynamic)
        if len(self._entries) > _MAX_ENTRIES:
            self._remove(next(iter(self._entries)))

    def _remove(self, key: Hashable) -> _CachedInputs | None:
        entry = self._entries.pop(key, None)
        self.tensors -= len(entry.dynamic) if entry else 0
        return entry
