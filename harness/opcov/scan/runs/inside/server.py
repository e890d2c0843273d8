"""Imports torch_xla and the program's libraries once, and forks each run from there."""

import ast
import gc
import importlib
import importlib.machinery
import os
import pickle
import signal
import sys
from contextlib import suppress
from typing import NoReturn

from opcov.backends.xla import installation
from opcov.backends.xla.program.flags import PACKAGE
from opcov.isolation import linux
from opcov.scan.runs.inside import as_main
from opcov.scan.runs.lines import Lines
from opcov.scan.runs.messages import Exited, Order, UserProgram, tell


def main(descriptor: str, script: str) -> None:
    """Serves the orders that arrive on a pipe, until it closes. `script` may be empty."""
    with open(int(descriptor), "rb") as orders:
        # Collecting during the imports slows them, and afterwards would copy their pages.
        gc.disable()
        try:
            importlib.import_module(PACKAGE)
        except Exception as error:
            sys.exit(installation.explain_import_failure(error))
        from opcov.backends.xla.private import runtime_is_open

        importlib.import_module("opcov.scan.runs.inside.protected_run")
        _import_libraries(UserProgram(script))
        if script and runtime_is_open():  # a library has opened the device, which no fork survives
            os.execv(sys.executable, [*sys.orig_argv[:-1], ""])
        gc.freeze()
        gc.enable()
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        with suppress(EOFError):
            while order := pickle.load(orders):
                sys.stdout.flush()
                if not os.fork():
                    orders.close()
                    _supervise(order)
    os._exit(0)


def _import_libraries(program: UserProgram) -> None:
    """Imports what the script imports before it does anything else, such as set a variable."""
    lines = Lines(program, {})
    for node in lines.tree(program.target):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            continue
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names = [node.module]
        else:
            return
        path = [as_main.first_on_path(program), *sys.path]
        for name in names:
            spec = importlib.machinery.PathFinder.find_spec(name.partition(".")[0], path)
            if spec and lines.owner(spec.origin or "") == "user":
                return
        try:
            exec(compile(ast.Module([node], []), "<imports>", "exec"), {})
        except Exception:  # the run will show it
            return


def _supervise(order: Order) -> NoReturn:
    """Starts the run, tells how it ended, and ends whatever it has left behind."""
    try:
        linux.on_parent_death(signal.SIGTERM)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        if not (pid := os.fork()):
            from opcov.scan.runs.inside.protected_run import run

            os.setsid()
            linux.on_parent_death(signal.SIGKILL)
            run(order)
        signal.signal(signal.SIGTERM, lambda *_: os.killpg(pid, signal.SIGKILL))
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        with suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)
        tell(order.folder, Exited(status))
    finally:
        os._exit(0)
