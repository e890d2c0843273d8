"""Keeps one warm worker, and knows what has run in it."""

import contextlib
from collections import deque
from dataclasses import replace

import psutil

from opcov.core.errors import CannotRun
from opcov.core.jobs import Job
from opcov.engine.attempts import Attempt, attempt
from opcov.isolation.connection import ServerConnection
from opcov.isolation.worker import Worker

REMEMBERED_JOBS = 32
# A compiler keeps a little of every graph, even past its cache's size.
_MAX_JOBS = 1000
_MAX_GROWTH = 512 * 2**20


class Pool:
    """Starts workers, and keeps one of them for further jobs."""

    def __init__(self, server: ServerConnection, memory: int) -> None:
        self.server, self.memory = server, memory
        self.history: deque[Job] = deque(maxlen=REMEMBERED_JOBS)
        self._warm: Worker | None = None
        self._jobs = 0
        self._first_size = 0

    @property
    def has_warm(self) -> bool:
        return self._warm is not None

    def start(self, *, self_contained: bool = False) -> Worker:
        if self.server.chips:  # the warm worker may hold the only one
            self.retire()
        return Worker.start(self.server, self.memory, self_contained=self_contained)

    def run_warm(self, job: Job) -> Attempt:
        """Runs the job in the warm worker, up to any damage, after which all must run again."""
        assert self._warm is not None
        try:
            made = attempt(self._warm, replace(job, warm=True))
        except CannotRun:
            self.retire()
            raise
        self._jobs += 1
        self.history.append(job)
        grown = self._size() - self._first_size > _MAX_GROWTH
        if made.damaging or made.residue.unfit or grown or self._jobs >= _MAX_JOBS:
            self.retire()
        return made

    def run_fresh(self, job: Job, *, keep: bool) -> Attempt:
        """Runs the job in a new process. With `keep`, an undamaged one may stay as the warm one."""
        worker = self.start(self_contained=keep and job.self_contained)
        try:
            made = attempt(worker, job)
            if (
                keep
                and self._warm is None
                and not (made.damaging or made.residue.unfit or job.may_leak)
            ):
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
