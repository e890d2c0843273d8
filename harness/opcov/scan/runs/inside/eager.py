"""The run in eager PyTorch that writes the user's files and records the calls.

It is as much like `python script.py` as can be: nothing is set up before the program imports torch.
"""

import atexit
import importlib.machinery
import importlib.util
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from types import ModuleType, TracebackType
from typing import Any

from opcov.backends.xla.program import flags
from opcov.isolation import linux
from opcov.scan.calls import places
from opcov.scan.calls.journal import Journal
from opcov.scan.runs.inside import as_main
from opcov.scan.runs.lines import Lines
from opcov.scan.runs.messages import JOURNAL, Ended, Order, tell


class _AfterImport:
    """Calls a function once a module has been imported."""

    def __init__(self, name: str, then: Callable[[], None]) -> None:
        self._name, self._then = name, then
        self._searching = False
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, *_: Any) -> importlib.machinery.ModuleSpec | None:
        if name != self._name or self._searching:
            return None
        self._searching = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self._searching = False
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_go_on(module: ModuleType) -> None:
                load(module)
                sys.meta_path.remove(self)
                self._then()

            spec.loader.exec_module = load_and_go_on  # type: ignore[method-assign]
        return spec


def main(order_file: str) -> None:
    linux.on_parent_death(signal.SIGKILL)
    order: Order = pickle.loads(Path(order_file).read_bytes())
    folder, lines = Path(order.folder), Lines(order.program, order.sources)
    journal, stack, pid = Journal(folder / JOURNAL), ExitStack(), os.getpid()
    ended = Ended("finished", order.plan)

    def with_torch() -> None:
        from opcov.scan.calls.recording import recording
        from opcov.scan.runs.inside.on_host import OnHost

        if threading.current_thread() is not threading.main_thread():
            reason = "torch was first imported in a thread, so the main thread is not seen"
            journal.cannot_follow(places.here(), "import torch", reason)
        _AfterImport(flags.PACKAGE, OnHost(order, lines).with_torch_xla)
        stack.enter_context(recording(journal))

    def finish() -> None:
        if os.getpid() == pid:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            journal.close()
            tell(order.folder, ended)
            stack.close()

    # Registered first, so it runs last: after the program's threads and its own exit hooks.
    atexit.register(finish)
    _AfterImport("torch", with_torch)
    if (typed := folder.parent / as_main.TYPED).exists():
        as_main.share_input(typed)
    try:
        as_main.run(order.program, order.sources)
    except BaseException as error:
        at = lines.raised_at(error)
        if isinstance(error, SystemExit):
            if error.code:
                status = error.code if isinstance(error.code, int) else 1
                ended = Ended("exited", order.plan, at, f"with status {status}")
            raise
        interrupted = isinstance(error, KeyboardInterrupt)
        # The type alone, since the message may hold the program's data.
        ended = Ended(
            "interrupted" if interrupted else "raised", order.plan, at, type(error).__name__
        )
        frames = _without_ours(error.__traceback__)
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        traceback.clear_frames(frames)
        raise SystemExit(130 if interrupted else 1) from None


def _without_ours(frames: TracebackType | None) -> TracebackType | None:
    kept = None
    for frame, line in reversed(list(traceback.walk_tb(frames))):
        if not frame.f_code.co_filename.startswith(places.OURS):
            kept = TracebackType(kept, frame, -1, line)
    return kept
