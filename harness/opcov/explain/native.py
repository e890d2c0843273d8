"""The native stack of a crash: from gdb where it is installed, otherwise from the log."""

import re
import shutil
from dataclasses import dataclass

from opcov.engine.executor import Executor, JudgedCase
from opcov.explain.reruns import time_limit
from opcov.explain.standalone import run_standalone
from opcov.isolation import crashlog

_SETTINGS = (
    "debuginfod enabled off",  # it would ask a server for symbols
    "auto-load off",
    "auto-solib-add off",  # reading every library's symbols takes longer than the run
    "disable-randomization off",
    "print thread-events off",
    "print frame-arguments none",
    "width 0",
)
_LIBRARIES = ("libtorch_cpu", "libtorch_python", r"libc10\.", r"libc\.so", "libstdc")
_STOPPED = re.compile(r"received signal SIG\w+")


@dataclass(frozen=True)
class NativeStack:
    frames: list[str]
    origin: str
    transcript: str = ""

    def lines(self) -> list[str]:
        heading = f"native frames ({self.origin}):{'' if self.frames else ' none'}"
        return [heading, *(f"  {frame}" for frame in self.frames)]


def native_stack(executor: Executor, judged: JudgedCase, log: str, *, debug: bool) -> NativeStack:
    gdb = shutil.which("gdb")
    why = "install gdb for more" if gdb is None else "gdb was not run"
    transcript = ""
    if gdb and debug and judged.result.signal not in (None, "SIGKILL"):
        options = [word for each in _SETTINGS for word in ("-iex", f"set {each}")]
        libraries = r"\|".join([*_LIBRARIES, *executor.backend.native_libraries])
        options += ["-ex", "run", "-ex", f"sharedlibrary {libraries}", "-ex", "backtrace 80"]
        under = [gdb, "-batch", "-nx", *options, "--args"]
        ending = run_standalone(executor, executor.repro(judged), time_limit(judged), under)
        transcript = ending.log
        stopped = _STOPPED.search(transcript)
        if stopped and (frames := crashlog.native_frames(transcript[stopped.start() :])):
            return NativeStack(frames, "from gdb", transcript)
        why = "gdb found no symbols" if stopped else "gdb saw no signal"
        why = "gdb ran out of time" if ending.status is None else why
    return NativeStack(crashlog.native_frames(log), f"from the log; {why}", transcript)
