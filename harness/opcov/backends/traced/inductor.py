"""Runs programs through Inductor, and keeps the graphs of those that pass for the next run."""

import itertools
import os
import pickle
import re
import shutil
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from unittest import mock

import torch
from torch._inductor.cpu_vec_isa import pick_vec_isa
from torch._inductor.graph import GraphLowering

from opcov.backends.traced import kernels, scratch
from opcov.backends.traced.compiling import CompileRuntime
from opcov.core.facts import Observation, Residue
from opcov.core.jobs import Job

# Inductor's caches of compiled graphs. Their own keys cover the graph and torch's Python source.
_GRAPH_CACHES = ("fxgraph", "aotautograd")
_KERNEL_MODULE = re.compile(r"c\w{51}\.kernel|torch\._inductor\.runtime\.compile_tasks\.c\w{51}")


class InductorRuntime(CompileRuntime):
    """A job starts with empty caches, or with those from its own passing run.

    A fresh process, which confirms each surprise, always compiles its graphs anew.
    """

    def __init__(self) -> None:
        super().__init__("inductor")
        self._folder = scratch.claim()
        _forget_kernels()
        self._key = b""
        self._worth_keeping = False

    def start_job(self, job: Job) -> None:
        super().start_job(job)
        for name in _GRAPH_CACHES:
            shutil.rmtree(self._folder / name, ignore_errors=True)
        settings = sorted(each for each in os.environ.items() if each[0].startswith("TORCH"))
        settings.remove(("TORCHINDUCTOR_CACHE_DIR", str(self._folder)))
        static_at = job.points if job.control == "static" else ()
        # Both are written into a kernel's source, and Inductor's own keys leave them out.
        processor = torch.get_num_threads(), str(pick_vec_isa())
        self._key = repr((job.program.source, job.control, static_at, settings, processor)).encode()
        kept = kernels.store().get(self._key) if job.warm else None
        # Code from elsewhere can change, and Inductor's keys do not cover a custom op's.
        self._worth_keeping = kept is None and job.self_contained
        for name, content in pickle.loads(kept).items() if kept else ():
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / name).write_bytes(content)

    def telling_code(self, tell: Callable[[str, str], None]) -> AbstractContextManager[object]:
        names = itertools.chain(["kernel.py"], itertools.repeat("backward_kernel.py"))

        def save(code: str) -> None:
            tell(next(names), code)

        return mock.patch.object(GraphLowering, "save_output_code", save)

    def end_run(self, seen: Observation) -> None:
        self._worth_keeping &= seen.event == "agreed"

    def end_job(self) -> Residue:
        _forget_kernels()
        files = (f for name in _GRAPH_CACHES for f in (self._folder / name).rglob("*"))
        if self._worth_keeping:
            saved = {str(f.relative_to(self._folder)): f.read_bytes() for f in files if f.is_file()}
            kernels.store().put(self._key, pickle.dumps(saved))
        return Residue()


def _forget_kernels() -> None:
    """Inductor loads each as a module, which would count as an import."""
    for name in list(filter(_KERNEL_MODULE.fullmatch, sys.modules)):
        del sys.modules[name]
