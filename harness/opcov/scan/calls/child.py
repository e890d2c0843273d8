"""Runs a script as `python script.py` would, and traces it from the moment it imports torch."""

import atexit
import builtins
import importlib.machinery
import importlib.util
import linecache
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from types import ModuleType
from typing import Any

from opcov.isolation import linux
from opcov.scan.calls import places
from opcov.scan.calls.journal import Journal
from opcov.scan.calls.places import Place


class _AfterTorch:
    """An import hook. Importing torch first would defeat a script that sets variables for it."""

    def __init__(self, then: Callable[[], None]) -> None:
        self.then = then
        self.searching = False

    def find_spec(self, name: str, *_: Any) -> importlib.machinery.ModuleSpec | None:
        if name != "torch" or self.searching:
            return None
        self.searching = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self.searching = False
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_trace(module: ModuleType) -> None:
                load(module)
                sys.meta_path.remove(self)
                self.then()

            spec.loader.exec_module = load_and_trace  # type: ignore[method-assign]
        return spec


def ending_of(error: BaseException | None) -> str:
    """Names an exception's type alone, since its message may hold the program's data."""
    if error is None or (isinstance(error, SystemExit) and not error.code):
        return ""
    if isinstance(error, SystemExit):
        return f"exited with status {error.code if isinstance(error.code, int) else 1}"
    if isinstance(error, KeyboardInterrupt):
        return "was interrupted"
    return f"raised {type(error).__name__}"


def main(journal_file: str, script: str, *arguments: str) -> None:
    linux.on_parent_death(signal.SIGKILL)
    journal = Journal(Path(journal_file))
    stack, pid, ending = ExitStack(), os.getpid(), ""

    def start() -> None:
        from opcov.scan.calls.recording import recording

        if threading.current_thread() is not threading.main_thread():
            reason = "torch was first imported in a thread, so the main thread is not seen"
            journal.cannot_follow(places.here(), "import torch", reason)
        stack.enter_context(recording(journal))

    def finish() -> None:
        if os.getpid() == pid:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            if "torch_xla" in sys.modules:
                reason = "the program imports torch_xla; a scan is meant for its eager form"
                journal.cannot_follow(Place(os.path.abspath(script), 1), "import torch_xla", reason)
            journal.close(ending)
            stack.close()

    # Registered first, so it runs last: after the program's threads and its own exit hooks.
    atexit.register(finish)
    sys.meta_path.insert(0, _AfterTorch(start))
    try:
        _run_as_main(script, arguments)
    except BaseException as error:
        ending = ending_of(error)
        if isinstance(error, SystemExit):
            raise
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == __file__:
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        traceback.clear_frames(frames)
        raise SystemExit(130 if isinstance(error, KeyboardInterrupt) else 1) from None


def _run_as_main(script: str, arguments: tuple[str, ...]) -> None:
    """runpy would take the module away again before the program's threads and exit hooks end."""
    file = os.path.abspath(script)
    module = ModuleType("__main__")
    loader = importlib.machinery.SourceFileLoader("__main__", file)
    vars(module).update(__file__=file, __loader__=loader, __cached__=None, __builtins__=builtins)
    sys.modules["__main__"] = module
    sys.argv[:] = [script, *arguments]
    if not getattr(sys.flags, "safe_path", False):
        sys.path.insert(0, os.path.dirname(os.path.realpath(script)))
    linecache.getlines(file)  # to be quoted as it runs, whatever is edited later
    exec(compile(Path(file).read_bytes(), file, "exec", dont_inherit=True), vars(module))
