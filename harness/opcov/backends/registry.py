"""Finds backends by name: opcov's own, and those that other packages have registered."""

import os
import pkgutil
import shutil
from collections.abc import Iterable

from opcov.backends.base import Backend
from opcov.core.errors import BadInput, CannotRun

ENTRY_POINTS = "opcov.backends"
DEFAULT = "xla"
_BUILT_IN = {
    DEFAULT: "opcov.backends.xla.backend:XlaBackend",
    "inductor": "opcov.backends.traced.backend:InductorBackend",
    "export": "opcov.backends.traced.backend:ExportBackend",
}
_COMPILE, _COMPILING_WITH = "compile:", "opcov.backends.traced.backend:compiling_with"


def backend_named(name: str) -> type[Backend]:
    if name.lower().startswith(_COMPILE):
        compiling: type[Backend] = pkgutil.resolve_name(_COMPILING_WITH)(name[len(_COMPILE) :])
        return compiling
    paths, name = _BUILT_IN, name.lower()
    if name not in paths:
        from importlib.metadata import entry_points  # slow to import, and seldom needed

        paths = {each.name: each.value for each in entry_points(group=ENTRY_POINTS)} | paths
    if name not in paths:
        known = ", ".join([*sorted(paths), f"{_COMPILE}NAME"])
        raise BadInput(f"unknown backend {name!r} (one of: {known})")
    try:
        backend: type[Backend] = pkgutil.resolve_name(paths[name])
    except (ImportError, AttributeError) as error:
        cause = f"the {name} backend cannot be imported from {paths[name]}: {error}"
        raise CannotRun(f"{cause}. To fix: install what it lacks, or reinstall it") from None
    return backend


def select(
    names: Iterable[str] = (),
    devices: Iterable[str] = (),
    env: Iterable[str] = (),
    python: str | None = None,
) -> list[Backend]:
    """A backend for each column that the options ask for. Each value may list several, by commas.

    A backend that has none of the named devices runs on its first.
    """
    kinds = list(dict.fromkeys(map(backend_named, _split(names) or [DEFAULT])))
    wanted, variables = [name.lower() for name in _split(devices)], parse_env(env)
    known = list(dict.fromkeys(["cpu", *(name for kind in kinds for name in kind.devices)]))
    if unknown := [name for name in wanted if name not in known]:
        raise BadInput(f"unknown device {unknown[0]!r} (one of: {', '.join(known)})")
    chosen = [
        kind(device, variables)
        for kind in kinds
        for device in [d for name, d in kind.devices.items() if name in wanted]
        or list(kind.devices.values())[:1]
    ]
    for backend in chosen if python else ():
        backend.python = _interpreter(python or "")
    return chosen


def select_one(
    device: str, env: Iterable[str] = (), name: str = DEFAULT, python: str | None = None
) -> Backend:
    """One backend on one device."""
    backend, *further = select([name], [device], env, python)
    if further:
        raise BadInput(f"name one backend and one device, not {name} on {device}")
    return backend


def _interpreter(python: str) -> str:
    """Links are not followed: a virtual environment's interpreter is one."""
    named = os.path.expanduser(python)
    found = shutil.which(os.path.join(named, "bin", "python")) or shutil.which(named)
    if not found:
        raise BadInput(f"--python takes an interpreter or its environment; {python} is neither")
    return os.path.abspath(found)


def _split(values: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(name.strip() for value in values for name in value.split(",")))


def parse_env(settings: Iterable[str]) -> dict[str, str]:
    parsed = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not (name and equals):
            raise BadInput(f"--env takes NAME=VALUE, not {setting!r}")
        parsed[name] = value
    return parsed
