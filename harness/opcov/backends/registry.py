"""Finds backends by name: opcov's own, and those that other packages have registered."""

import pkgutil
from collections.abc import Iterable

from opcov.backends.base import Backend
from opcov.core.errors import BadInput

ENTRY_POINTS = "opcov.backends"
DEFAULT = "xla"
_BUILT_IN = {DEFAULT: "opcov.backends.xla.backend:XlaBackend"}


def backend_named(name: str) -> type[Backend]:
    paths = _BUILT_IN
    if name not in paths:
        from importlib.metadata import entry_points  # slow to import, and seldom needed

        paths = {each.name: each.value for each in entry_points(group=ENTRY_POINTS)} | paths
    if name not in paths:
        raise BadInput(f"unknown backend {name!r} (one of: {', '.join(sorted(paths))})")
    backend: type[Backend] = pkgutil.resolve_name(paths[name])
    return backend


def select(
    names: Iterable[str] = (), devices: Iterable[str] = (), env: Iterable[str] = ()
) -> list[Backend]:
    """A backend for each column that the options ask for. Each value may list several, by commas.

    A backend that has none of the named devices runs on its first.
    """
    kinds = [backend_named(name) for name in _split(names) or [DEFAULT]]
    wanted, variables = _split(devices), parse_env(env)
    known = list(dict.fromkeys(name for kind in kinds for name in kind.devices))
    if unknown := [name for name in wanted if name not in known]:
        raise BadInput(f"unknown device {unknown[0]!r} (one of: {', '.join(known)})")
    return [
        kind(device, variables)
        for kind in kinds
        for device in [d for name, d in kind.devices.items() if name in wanted]
        or list(kind.devices.values())[:1]
    ]


def select_one(device: str, env: Iterable[str] = ()) -> Backend:
    """The default backend on one device."""
    backend, *further = select(devices=[device], env=env)
    if further:
        raise BadInput(f"name one device, not {device}")
    return backend


def _split(values: Iterable[str]) -> list[str]:
    return list(
        dict.fromkeys(name.strip().lower() for value in values for name in value.split(","))
    )


def parse_env(settings: Iterable[str]) -> dict[str, str]:
    parsed = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not (name and equals):
            raise BadInput(f"--env takes NAME=VALUE, not {setting!r}")
        parsed[name] = value
    return parsed
