"""Judges a list of cases on several executors at once."""

import itertools
import os
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing

from opcov.engine.executor import Executor, JudgedCase
from opcov.engine.settings import Settings
from opcov.isolation.connection import StopSignal
from opcov.results.records import Target
from opcov.spec.cases import Case


def judge_cases(
    cases: Sequence[Case],
    settings: Settings,
    record: Callable[[JudgedCase, Target], None],
    workers: int | None = None,
) -> None:
    """Calls `record` for each case as it ends, one call at a time.

    `workers` is the number of cases at a time: by default one for each core, and never more than
    one for each chip. On Ctrl-C or an error every worker is ended before the exception passes on,
    and the cases that were under way are not recorded.
    """
    # The cases of one spec often share graphs, so they go to one worker.
    by_spec = itertools.groupby(cases, key=lambda case: case.origin.name)
    waiting = deque(list(group) for _, group in by_spec)
    lock, stopping = threading.Lock(), threading.Event()

    def work(executor: Executor) -> None:
        while True:
            with lock:
                if not waiting:
                    executor.pool.retire()  # another may be waiting for its chip
                    return
                group = waiting.popleft()
            for case in group:
                outcome = executor.run(case)
                with lock:
                    if stopping.is_set():
                        return
                    record(outcome, executor.target)

    if not (count := min(_most_workers(settings, workers), len(waiting))):
        return
    with ExitStack() as stack:
        stop_signal = StopSignal(settings.run_id)
        stack.callback(stop_signal.send)
        executors = [stack.enter_context(closing(Executor(settings))) for _ in range(count)]
        # Threads are enough: each only waits for its worker process.
        with ThreadPoolExecutor(count) as threads:
            try:
                running = [threads.submit(work, executor) for executor in executors]
                for ended in wait(running, return_when=FIRST_EXCEPTION).done:
                    ended.result()
            finally:
                stopping.set()
                stop_signal.send()  # wakes each thread from its wait


def _most_workers(settings: Settings, asked: int | None) -> int:
    most = len(os.sched_getaffinity(0)) if asked is None else max(asked, 1)
    find_chips = settings.device.find_chips
    return min(most, len(find_chips().indices)) if find_chips else most
