"""Keeps one warm worker, and knows what has run in it."""

import contextlib
from collections import deque
from dataclasses import replace

import psutil

from opcov.core.errors import CannotRun
from opcov.core.facts import Job
from opcov.engine.attempts import Attempt, attempt
from opcov.engine.screen import reaches_out
from opcov.isolation.lease import Lease
from opcov.isolation.worker import Worker

REMEMBERED_JOBS = 32
# XLA keeps a little of every graph, even past its cache's size.
_MAX_JOBS = 1000
_MAX_GROWTH = 512 * 2**20


class Pool:
    def __init__(self, lease: Lease, memory: int) -> None:
        self.lease, self.memory = lease, memory
        self.history: deque[Job] = deque(maxlen=REMEMBERED_JOBS)
        self._warm: Worker | None = None
        self._jobs = 0
        self._first_size = 0

    @property
    def has_warm(self) -> bool:
        return self._warm is not None

    def start(self, *, screened: bool = False) -> Worker:
        if self.lease.chips:  # the warm worker may hold the only one
            self.retire()
        return Worker.start(self.lease, self.memory, screened=screened)

    def run_warm(self, job: Job) -> Attempt:
        """Stops at the first harm, since all of it will then be run again."""
        assert self._warm is not None
        try:
            made = attempt(self._warm, replace(job, warm=True))
        except CannotRun:
            self.retire()
            raise
        self._jobs += 1
        self.history.append(job)
        grown = self._size() - self._first_size > _MAX_GROWTH
        if made.harmful or made.spent or grown or self._jobs >= _MAX_JOBS:
            self.retire()
        return made

    def run_fresh(self, job: Job, *, keep: bool) -> Attempt:
        """With `keep`, a process that comes through unharmed may become the warm worker."""
        worker = self.start(screened=keep and not reaches_out(job.program.source, job.compare))
        try:
            made = attempt(worker, job)
            if keep and self._warm is None and not (made.harmful or made.spent or job.may_leak):
                self._warm, self._jobs = worker, 1
                self._first_size = self._size()
                self.history.append(job)
            return made
        finally:
            if worker is not self._warm:
                worker.close()

    def retire(self) -> None:
        warm, self._warm = self._warm, None
        self.history.clear()
        if warm:
            warm.close()

    def _size(self) -> int:
        with contextlib.suppress(psutil.Error):
            if self._warm and self._warm.pid:
                return int(psutil.Process(self._warm.pid).memory_info().rss)
        return 0
