"""The options of one run."""

import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

from opcov.backends import registry
from opcov.backends.base import Backend, Device
from opcov.engine.runner import Isolation
from opcov.isolation.connection import ServerConnection, new_run_id
from opcov.isolation.worker import DEFAULT_MEMORY
from opcov.spec.shard import Shard


@dataclass(frozen=True)
class Settings:
    run_id: str = field(default_factory=new_run_id)
    from_cli: bool = False
    out: Path = Path("report")
    backend: Backend = field(default_factory=lambda: registry.select()[0])
    further_backends: tuple[Backend, ...] = ()  # each gives a column of its own
    update_expected: bool = False
    isolation: Isolation = "warm"
    memory: int = DEFAULT_MEMORY
    coverage: bool = False
    shard: Shard | None = None

    @property
    def device(self) -> Device:
        return self.backend.device

    @property
    def known_devices(self) -> list[str]:
        """The names of all devices of the chosen backends, whether or not they were chosen."""
        chosen = (self.backend, *self.further_backends)
        return list(dict.fromkeys(name for backend in chosen for name in backend.devices))

    def per_device(self) -> list["Settings"]:
        chosen = (self.backend, *self.further_backends)
        return [replace(self, backend=backend, further_backends=()) for backend in chosen]

    def connect(self) -> ServerConnection:
        return ServerConnection(self.run_id, self.backend)

    def repeated_options(self) -> list[str]:
        """What another command needs in order to see the same verdicts."""
        backend = self.backend
        options = [] if backend.name == registry.DEFAULT else ["--backend", backend.name]
        if self.device.name != next(iter(backend.devices)):
            options += ["--device", self.device.name]
        if backend.python != sys.executable:
            options += ["--python", backend.python]
        if self.memory != DEFAULT_MEMORY:
            options += ["--memory", f"{self.memory / 2**30:g}"]
        return options + [arg for k, v in backend.env.items() for arg in ("--env", f"{k}={v}")]
