"""Calls pytest on spec files, apart from any project's configuration and plugins."""

import math
import os
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from opcov.backends import registry
from opcov.core.errors import BadInput, Exit
from opcov.isolation.connection import ServerConnection, new_run_id
from opcov.spec import files
from opcov.spec.selection import Wanted, select

if TYPE_CHECKING:
    from opcov.spec.loader import Loader

# Starting an xdist worker costs as much as running this many cases.
_CASES_PER_WORKER = 8
# They watch Python tests, at a cost for each item; a case runs in another process.
_UNUSED_PLUGINS = (
    "cacheprovider", "doctest", "faulthandler", "logging", "threadexception",
    "unraisableexception", "warnings",
)  # fmt: skip
_ISOLATED = [
    *("-c", os.devnull, "--noconftest", "--assert=plain", "--capture=sys", "--no-header"),
    *("-p", "xdist", "-p", "opcov.pytest_plugin.plugin"),
    *(f"-pno:{plugin}" for plugin in _UNUSED_PLUGINS),
    *("-r", "N", "-o", "console_output_style=count", "--max-worker-restart=100"),
]


def launch(
    specs: Sequence[str],
    out: Path,
    arguments: Sequence[str] = (),
    *,
    backends: Sequence[str] = (),
    devices: Sequence[str] = (),
    env: Sequence[str] = (),
    python: str | None = None,
    workers: str = "auto",
    full: bool = False,
    dispatches: Sequence[str] = (),
) -> int:
    """Runs the specs, and returns the exit status. `arguments` go to pytest as they are."""
    chosen = registry.select(backends, devices, env, python)
    known = [name for each in chosen for name in each.devices]
    selection = select(specs, known, full=full or bool(dispatches))
    run_id = new_run_id()
    with ExitStack() as stack:
        servers = [stack.enter_context(closing(ServerConnection(run_id, each))) for each in chosen]
        for server in servers:
            server.begin()  # first, since the import is the longest part of a short run
        from opcov.report.outputs import check_outputs
        from opcov.spec.loader import Loader

        loader = Loader()
        if not (count := _count(selection, loader)):
            raise BadInput(f"no specs in {', '.join(specs)}")
        for backend in () if python else chosen:
            backend.check_installation()
        check_outputs(out)
        if dispatches:
            count = _count_reaching(selection, loader, dispatches, traced=chosen[0].traces)
        useful = math.ceil(count * len(chosen) / _CASES_PER_WORKER)
        if workers in ("auto", "logical"):
            workers = "0" if useful == 1 else workers
            arguments = [*arguments, f"--maxprocesses={useful}"]
        arguments = [
            *arguments,
            *(f"--opcov-spec={path}" for path in specs),
            *(f"--opcov-backend={name}" for name in backends),
            *(f"--opcov-device={name}" for name in devices),
            *(f"--opcov-env={setting}" for setting in env),
            *([f"--opcov-python={python}"] if python else []),
            *(f"--opcov-dispatches={name}" for name in dispatches),
            *(["--opcov-full"] if full else []),
            f"--opcov-run={run_id}",
            f"--opcov-out={out}",
            f"--numprocesses={workers}",
        ]
        return _call_pytest(arguments, loader)


def _count(selection: dict[Path, Wanted], loader: "Loader") -> int:
    """Loads the files and counts the wanted cases. Refuses a name that its file does not have."""
    from opcov.spec.cases import expand

    loaded = {file: loader.load(file) for file in selection}
    loader.raise_faults()
    count = 0
    for file, wanted in selection.items():
        if wanted.names:
            known = [(spec.name, case.id) for spec in loaded[file] for case in expand(spec)]
            if unknown := wanted.names.difference(*known):
                raise BadInput(f"{files.display(file)} has no case or spec {min(unknown)!r}")
        if wanted.whole:
            count += sum(origin.spec.case_count for origin in loaded[file])
        else:
            count += sum(wanted.includes(*names) for names in known)
    return count


def _count_reaching(
    files: Iterable[Path], loader: "Loader", ops: Sequence[str], *, traced: bool
) -> int:
    """Only to choose the number of workers, each of which has to collect all cases."""
    from opcov.results import reach
    from opcov.spec.cases import expand

    wanted = reach.op_names(ops)
    cases = (case for file in files for spec in loader.load(file) for case in expand(spec))
    return max(1, sum(reach.may_reach(reach.reached_by(c, traced=traced), wanted) for c in cases))


def _call_pytest(arguments: list[str], loader: "Loader") -> int:
    import pytest

    from opcov.pytest_plugin.collector import LOADER

    class Preloaded:
        def pytest_configure(self, config: pytest.Config) -> None:
            config.stash[LOADER] = loader

    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        os.environ.pop(name, None)
    status = pytest.main([*_ISOLATED, "--rootdir=.", *arguments], plugins=[Preloaded()])
    return Exit.BAD_INPUT if status == pytest.ExitCode.USAGE_ERROR else int(status)
