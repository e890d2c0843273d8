"""Imports torch_xla in the fork server, or says in one message why that cannot work."""

import gc
import importlib
import platform
import sys
import sysconfig
from contextlib import nullcontext
from importlib import metadata

from harness.errors import CannotRun
from harness.isolation import deferral

# Imported on first use otherwise, which each worker would pay for again.
_PRELOADED = (
    "harness.probe.sweep",
    "torch._dynamo",
    "torch._subclasses.schema_check_mode",
    "torch.optim",
    "torch.profiler",
)


def check_versions() -> str:
    """Returns the release, such as 2.9. Needs no import, so the parent can ask too."""
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        where = f"{sys.platform} {platform.machine()}"
        raise CannotRun(f"torch_xla has wheels for Linux x86-64 only, and this is {where}")
    found = {name: _installed(name) for name in ("torch", "torch_xla")}
    release = ".".join((found["torch_xla"] or "2.9").split(".")[:2])
    fix = f"{sys.executable} -m pip install 'torch=={release}.*' 'torch_xla=={release}.*'"
    for name in ("torch_xla", "torch"):
        if found[name] is None:
            raise CannotRun(f"{name} is not installed. To fix: {fix}")
    if not f"{found['torch']}.".startswith(f"{release}."):
        pair = f"torch {found['torch']} and torch_xla {found['torch_xla']}"
        raise CannotRun(f"{pair} must share a minor version. To fix: {fix}")
    return release


def _installed(name: str) -> str | None:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None


def load() -> dict[str, str]:
    """Returns the versions."""
    release = check_versions()
    # Collecting during the import adds a sixth to its time; collecting afterwards would copy
    # every page of it into every child.
    gc.disable()
    try:
        with deferral.deferring_inductor() if release in deferral.RELEASES else nullcontext():
            torch, torch_xla = map(importlib.import_module, ("torch", "torch_xla"))
        versions = {"torch": str(torch.__version__), "torch_xla": str(torch_xla.__version__)}
        for name in _PRELOADED:
            importlib.import_module(name)
    except Exception as error:
        raise CannotRun(explain_import_failure(error)) from None
    gc.freeze()
    gc.enable()
    return versions | {"python": platform.python_version()}


def explain_import_failure(error: Exception) -> str:
    cause = f"torch_xla cannot be imported: {str(error).strip()[:400]}."
    if "libpython" in str(error):
        if sysconfig.get_config_var("Py_ENABLE_SHARED"):
            folder = sysconfig.get_config_var("LIBDIR")
            return f"{cause} To fix: export LD_LIBRARY_PATH={folder}"
        package = f"libpython{sysconfig.get_python_version()}"
        return (
            f"{cause} To fix: install the shared library (apt install {package}) and put its "
            "folder on LD_LIBRARY_PATH, or use a Python built with --enable-shared"
        )
    return f"{cause} To fix: reinstall torch and torch_xla at one minor version, such as 2.9.0"
