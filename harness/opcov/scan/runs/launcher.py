"""Starts runs in forks of one server, and watches each until it ends."""

import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil

from opcov.backends.xla import installation
from opcov.core.errors import CannotRun
from opcov.isolation import crashlog
from opcov.scan import pickle_log
from opcov.scan.runs import messages
from opcov.scan.runs.messages import Exited, Order, Started, StepEnded, UserProgram
from opcov.scan.runs.observed import Observed

_POLL_SECONDS = 0.02
_DUMP_SECONDS = 0.5
_LONG_CALL_SECONDS = 2
_IMPORT_SECONDS = 600
_LOG_BYTES = 2**20


class Cancelled(Exception):
    """The launcher was closed while a run went on."""


def python_calling(module: str, *arguments: str) -> list[str]:
    """The command that calls one of our modules' `main`, with the path that `python` would have."""
    boot = (
        "import sys; sys.path[:] = filter(None, sys.path); sys.path.append(sys.argv[1]); "
        f"from {module} import main; sys.path.pop(); main(*sys.argv[2:])"
    )
    return [sys.executable, "-c", boot, str(Path(__file__).resolve().parents[3]), *arguments]


class Launcher:
    """Starts runs and holds them to their limits. Threads may share one."""

    def __init__(self, program: UserProgram, env: Mapping[str, str]) -> None:
        installation.check_versions()
        self._scratch = tempfile.TemporaryDirectory(prefix="opcov-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name).resolve()
        self._lock, self._closed = threading.Lock(), False
        theirs, ours = os.pipe()
        script = "" if program.is_module else program.target
        command = python_calling("opcov.scan.runs.inside.server", str(theirs), script)
        with (self.folder / messages.LOG).open("wb") as log:
            self._server = subprocess.Popen(
                command, env=env, stdout=log, stderr=log, pass_fds=[theirs], start_new_session=True
            )
        os.close(theirs)
        self._orders = os.fdopen(ours, "wb", buffering=0)

    def stop(self) -> None:
        """Ends every run. Each one's parent kills it when the server goes."""
        self._closed = True
        self._orders.close()
        self._server.kill()
        self._server.wait()

    def close(self) -> None:
        self.stop()
        self._scratch.cleanup()

    def run(
        self,
        order: Order,
        memory: int,
        seconds: Callable[[float], float],
        on_step: Callable[[int, StepEnded], None] = lambda number, step: None,
    ) -> Observed:
        """Makes one run. `seconds` gives a step's limit, from its time in long compiles."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        for name in (messages.OUTPUT, messages.LOG):
            (folder / name).touch()
        seen = Observed(replace(order, folder=str(folder)))
        self._send(seen.order)
        offset, process, busy_since = 0, None, messages.busy_since(str(folder))
        progressed = polled = time.monotonic()
        compiling = 0.0
        while True:
            events, offset = pickle_log.read(folder / messages.EVENTS, offset)
            for event in events:
                seen.events.append(event)
                compiling = 0
                waited, progressed = time.monotonic() - progressed, time.monotonic()
                if len(seen.events) > 1 and (isinstance(event, StepEnded | list) or not seen.steps):
                    seen.seconds = max(seen.seconds, waited)
                if isinstance(event, Started):
                    with suppress(psutil.Error):
                        process = psutil.Process(event.pid)
                elif isinstance(event, StepEnded):
                    on_step(len(seen.steps), event)
            if events and isinstance(events[-1], Exited):
                break
            self._check_server(waited=0 if seen.events else time.monotonic() - progressed)
            before, polled = polled, time.monotonic()
            compiling += (polled - before) * (0 < busy_since.value < polled - _LONG_CALL_SECONDS)
            if process and not seen.limit:
                self._enforce(seen, process, memory, polled - progressed, seconds(compiling))
            time.sleep(_POLL_SECONDS)
        seen.output = (folder / messages.OUTPUT).read_text(errors="replace")
        seen.log = _end_of(folder / messages.LOG)
        if not seen.all(Started):
            raise CannotRun(f"a run could not be started: {crashlog.tail(seen.log)}")
        shutil.rmtree(folder, ignore_errors=True)  # with all that the run wrote
        return seen

    def _enforce(
        self, seen: Observed, process: psutil.Process, memory: int, waited: float, seconds: float
    ) -> None:
        with suppress(psutil.Error):
            seen.peak_memory = max(seen.peak_memory, process.memory_info().rss)
            if seen.peak_memory > memory:
                seen.limit, seen.limit_value = "memory", memory
            elif waited > seconds:
                seen.limit, seen.limit_value = "time", seconds
            else:
                return
            process.send_signal(signal.SIGUSR1)  # it writes its stack to the log
            time.sleep(_DUMP_SECONDS)
            process.kill()

    def _send(self, message: object) -> None:
        data = memoryview(pickle.dumps(message))
        with self._lock, suppress(BrokenPipeError, ValueError):  # _check_server will say why
            while data:
                data = data[self._orders.write(data) :]

    def _check_server(self, waited: float) -> None:
        if self._closed:
            raise Cancelled
        if self._server.poll() is not None:
            said = _end_of(self.folder / messages.LOG).strip().rpartition("\n")[2]
            raise CannotRun(said or "the process that imports torch_xla was killed")
        if waited > _IMPORT_SECONDS:
            raise CannotRun(f"importing torch_xla does not end. {installation.METADATA_ADVICE}")


def _end_of(file: Path) -> str:
    with file.open("rb") as stream:
        stream.seek(max(0, file.stat().st_size - _LOG_BYTES))
        return stream.read().decode(errors="replace")
