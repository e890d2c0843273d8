"""Loads a program's source, and calls its functions. Every run of a case goes through here."""

import itertools
import linecache
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from opcov.core.jobs import PROGRAM_FILE, Job, Sizes
from opcov.oracle.nests import Parts, opened

HOST = torch.device("cpu")
# Dynamo finds a traced function's globals by importing its module, and remembers what it found.
# So each program has a name of its own, and takes the last one's place so as to add no import.
_NAMES = map("opcov_case_{}".format, itertools.count())
_loaded = [next(_NAMES)]
sys.modules[_loaded[0]] = ModuleType(_loaded[0])


class LoadedProgram:
    """A job's program as a module."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.unusual_nest = False  # op() has returned a container that pytree does not know
        if not job.self_contained and job.import_path not in sys.path:
            sys.path.append(job.import_path)
        source = job.program.source
        linecache.cache[PROGRAM_FILE] = (len(source), None, source.splitlines(True), PROGRAM_FILE)
        sys.modules.pop(_loaded.pop(), None)
        _loaded.append(next(_NAMES))
        self.module: Any = ModuleType(_loaded[0])
        sys.modules[_loaded[0]] = self.module
        exec(compile(source, PROGRAM_FILE, "exec"), vars(self.module))

    def data(self, sizes: Sizes, pad: int) -> list[torch.Tensor]:
        return list(self.module.data(*sizes.values(), pad))

    def inputs(self, device: torch.device, sizes: Sizes, pad: int) -> list[torch.Tensor]:
        return list(self.module.producers(device, *self.data(sizes, pad)))

    def call(
        self,
        device: torch.device,
        inputs: Sequence[torch.Tensor],
        after_op: Callable[[], object] = lambda: None,
    ) -> Parts:
        """The result, with any gradients and buffers. `after_op` is called before backward."""
        if self.job.control == "producer":
            return {"result": list(inputs)}
        op = self.module.op

        def observed(*arguments: Any) -> Any:
            result = op(*arguments)
            after_op()
            return self._opened(result)

        if not self.job.program.run:
            return {"result": observed(device, *inputs)}
        self.module.op = observed
        try:
            return dict(self.module.run(device, *inputs))
        finally:
            self.module.op = op

    def _opened(self, result: Any) -> Any:
        plain = opened(result)
        if plain is not result:
            before, after = (list(map(id, tree_leaves(nest))) for nest in (result, plain))
            self.unusual_nest |= before != after
        return plain
