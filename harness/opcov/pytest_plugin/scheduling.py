"""The controller's part in xdist: how many workers, who runs what, and what a lost one costs."""

import re
import signal
import threading
from collections.abc import Generator
from functools import partial
from pathlib import Path
from typing import Any

import psutil
import pytest

from opcov.engine.settings import Settings
from opcov.isolation.connection import StopSignal

# An xdist worker, its warm child and a fresh one come to about 0.6 GiB beyond what they share.
MEMORY_PER_WORKER = 2**30
CASE_ID = re.compile(r"\.ya?ml::", re.IGNORECASE)


def available_memory(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """The free memory in bytes, within the limit of the container if there is one."""
    available = psutil.virtual_memory().available
    for name in ("memory.max", "memory/memory.limit_in_bytes"):
        limit = (cgroup / name).read_text().strip() if (cgroup / name).is_file() else ""
        if limit.isdigit():
            available = min(available, int(limit))
    return int(available)


def _restore_default(number: signal.Signals) -> None:
    signal.signal(number, signal.SIG_DFL)


class Scheduling:
    """The hooks that start the fork servers and look after xdist's workers."""

    def __init__(self, config: pytest.Config, settings: Settings) -> None:
        self.settings = settings
        self.retried: set[str] = set()
        self.stop_signal = StopSignal(settings.run_id)
        config.add_cleanup(self.stop_signal.send)
        # With --tx the cases run on other hosts, and this one needs no device.
        local = not (config.option.collectonly or getattr(config.option, "tx", None))
        self.servers = [each.connect() for each in settings.per_device()] if local else []
        # Stealing keeps neighbours, which share graphs, on one worker, and leaves none idle.
        if getattr(config.option, "numprocesses", None) and config.option.dist == "no":
            config.option.dist = "worksteal"

    @pytest.hookimpl(wrapper=True, optionalhook=True)
    def pytest_xdist_auto_num_workers(self) -> Generator[None, int, int]:
        cores = yield
        chips = [len(server.chips.indices) for server in self.servers if server.chips]
        return min(cores, max(1, available_memory() // MEMORY_PER_WORKER - 1), *chips)

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        config = session.config
        for server in self.servers:
            config.add_cleanup(server.close)
            server.begin()  # the import runs while the workers start and collect
        if threading.current_thread() is threading.main_thread():
            # A cancelled CI job or a dropped connection keeps its finished results, like Ctrl-C.
            for number in (signal.SIGTERM, signal.SIGHUP):
                if signal.getsignal(number) == signal.SIG_DFL:
                    signal.signal(number, signal.default_int_handler)
                    config.add_cleanup(partial(_restore_default, number))

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["opcov_run"] = self.settings.run_id

    def pytest_keyboard_interrupt(self) -> None:
        self.stop_signal.send()

    @pytest.hookimpl(optionalhook=True)
    def pytest_handlecrashitem(self, crashitem: str, report: Any, sched: Any) -> None:
        """Runs a case again if its xdist worker died: it ran in a child, and is not to blame."""
        is_case = self.settings.from_cli or CASE_ID.search(crashitem)
        if is_case and crashitem not in self.retried:
            self.retried.add(crashitem)
            report.outcome = "rerun"
            sched.mark_test_pending(crashitem)

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: Any) -> tuple[str, str, str] | None:
        return ("rerun", "R", "RERUN") if report.outcome == "rerun" else None
