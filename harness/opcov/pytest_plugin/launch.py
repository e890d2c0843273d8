"""Calls pytest on spec files, apart from any project's configuration and plugins."""

import math
import os
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from opcov.backends.xla import devices
from opcov.core.errors import BadInput, CannotRun, Exit
from opcov.isolation.lease import Lease, new_run_id
from opcov.spec import files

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
    specs: Sequence[Path],
    out: Path,
    arguments: Sequence[str] = (),
    *,
    device: str = "cpu",
    env: Sequence[str] = (),
    workers: str = "auto",
    full: bool = False,
) -> int:
    """Returns the exit status. `arguments` go to pytest as they are."""
    found = files.find(specs, full=full)
    run_id = new_run_id()
    user_env = devices.parse_env(env)
    with ExitStack() as stack:
        leases = [
            stack.enter_context(closing(Lease(run_id, each, user_env)))
            for each in devices.devices_named([device])
        ]
        for lease in leases:
            lease.begin()  # first, since the import is the longest part of a short run
        loader = _load(found)
        if not loader.cases:
            raise BadInput(f"no specs in {', '.join(map(str, specs))}")
        from opcov.backends.xla.installation import check_versions

        check_versions()
        check_writable(out)
        useful = math.ceil(loader.cases / _CASES_PER_WORKER)
        if workers in ("auto", "logical"):
            workers = "0" if useful == 1 else workers
            arguments = [*arguments, f"--maxprocesses={useful}"]
        arguments = [
            *arguments,
            *(f"--opcov-spec={path}" for path in specs),
            *(f"--opcov-env={setting}" for setting in env),
            *(["--opcov-full"] if full else []),
            f"--opcov-run={run_id}",
            f"--opcov-out={out}",
            f"--opcov-device={device}",
            f"--numprocesses={workers}",
        ]
        return _call_pytest(arguments, loader)


def _load(found: list[Path]) -> "Loader":
    from opcov.spec.loader import Loader

    loader = Loader()
    for file in found:
        loader.load(file)
    loader.raise_faults()
    return loader


def check_writable(out: Path) -> None:
    """Now, rather than after an hour of cases."""
    existing = next(
        folder for folder in (out.absolute(), *out.absolute().parents) if folder.exists()
    )
    if not existing.is_dir():
        raise BadInput(f"{existing} is a file, not a folder")
    if not os.access(existing, os.W_OK):
        raise CannotRun(f"cannot write to {existing}; choose another folder")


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
