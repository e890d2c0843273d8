"""Imports torch_xla in the fork server, or says in one message why that cannot work."""

import importlib
import os
import platform
import re
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import metadata

from opcov.backends.xla import deferral
from opcov.core.errors import CannotRun

# Imported on first use otherwise, which each worker would pay for again.
_PRELOADED = (
    "opcov.backends.xla.runtime",
    "opcov.engine.sweep",
    "torch._dynamo",
    "torch._subclasses.schema_check_mode",
    "torch.optim",
    "torch.profiler",
)
METADATA_ADVICE = (
    "On a machine with a TPU, importing torch_xla asks the VM's metadata server. To fix: let this "
    "process reach it (in Docker, use --net host; behind a proxy, add its name to no_proxy)"
)
_METADATA_FAILURE = re.compile(r"metadata\.google\.internal|computeMetadata|get TPU metadata")


def check_versions() -> None:
    """Needs no import, so the parent can ask too."""
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        where = f"{sys.platform} {platform.machine()}"
        raise CannotRun(f"torch_xla has wheels for Linux x86-64 only, and this is {where}")
    found = {name: _installed(name) for name in ("torch", "torch_xla")}
    release = _release()
    fix = f"{sys.executable} -m pip install 'torch=={release}.*' 'torch_xla=={release}.*'"
    for name in ("torch_xla", "torch"):
        if found[name] is None:
            raise CannotRun(f"{name} is not installed. To fix: {fix}")
    if not f"{found['torch']}.".startswith(f"{release}."):
        pair = f"torch {found['torch']} and torch_xla {found['torch_xla']}"
        raise CannotRun(f"{pair} must share a minor version. To fix: {fix}")


def libtpu_version() -> str | None:
    """The installed libtpu's version; None if a library named by path is used in its place."""
    if os.environ.get("TPU_LIBRARY_PATH"):
        return None
    return _installed("libtpu") or _installed("libtpu-nightly")


def _release() -> str:
    return ".".join((_installed("torch_xla") or "2.9").split(".")[:2])


def _installed(name: str) -> str | None:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None


@cache
def load() -> dict[str, str]:
    """Imports enough for self-contained specs. Returns the versions."""
    check_versions()
    with _importing():
        torch, torch_xla = importlib.import_module("torch"), deferral.import_torch_xla(_release())
        versions = {"torch": str(torch.__version__), "torch_xla": str(torch_xla.__version__)}
        for name in _PRELOADED:
            importlib.import_module(name)
    return versions | ({"libtpu": libtpu} if (libtpu := libtpu_version()) else {})


@cache
def load_the_rest() -> None:
    with _importing():
        deferral.finish_import()


@contextmanager
def _importing() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise CannotRun(explain_import_failure(error)) from None


def explain_import_failure(error: Exception) -> str:
    cause = f"torch_xla cannot be imported: {str(error).strip()[:400]}."
    if _METADATA_FAILURE.search(str(error)):
        return f"{cause} {METADATA_ADVICE}"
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
